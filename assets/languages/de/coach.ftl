## Pig: trying a choice again

retry-right-roll = Würfeln war richtig, egal wie der Würfel fiel.
retry-right-hold = Sichern war richtig.
retry-wrong-roll = Sichern wäre besser gewesen, egal wie der Würfel fiel.
retry-wrong-hold = Weiterwürfeln wäre besser gewesen.
retry-chances = Mit Würfeln gewinnst du zu { $roll }, mit Sichern zu { $hold }.
perfect-play-wins = Perfektes Spiel gewinnt zu { $chance }

## Pig: the coach

grade =
    { $grade ->
        [perfect] Perfekt
        [excellent] Sehr gut
       *[good] Gut
        [fair] Mittel
        [costly] Ausbaufähig
    }
your-play = Deine Note: { $grade }
review-has-tip = Die Analyse hat einen Rat für dich.
no-grade = Keine Note
no-grade-gave-up = Du hast vor dem Ende aufgegeben.
no-grade-retried = Du hast nur einen Teil des Spiels wiederholt.
no-grade-no-decision = Jede Runde begann mit einer 1, also gab es nichts zu entscheiden.
no-grade-sure = Hier entscheiden die Regeln: Dieses Ziel ist kaum zu verfehlen.
no-grade-hopeless = Hier entscheiden die Regeln: Dieses Ziel ist selbst mit perfektem Spiel kaum zu schaffen.
advice-flawless = Du hast immer die beste Wahl getroffen.
advice-trifles = Du hast fast perfekt gespielt.
advice-trifles-add-up = Du hast keinen großen Fehler gemacht, aber ein paar kleine.
advice-early = In Runde { $turn } hast du zu früh gesichert.
advice-early-slight = In Runde { $turn } hast du etwas zu früh gesichert.
advice-early-often = Du hast zu früh gesichert, vor allem in Runde { $turn }.
advice-late = In Runde { $turn } hast du zu lange gewürfelt.
advice-late-slight = In Runde { $turn } hast du etwas zu lange gewürfelt.
advice-late-often = Du hast zu lange gewürfelt, vor allem in Runde { $turn }.
advice-close-roll = Runde { $turn } hat entschieden: Dort war Würfeln ganz knapp besser.
advice-close-hold = Runde { $turn } hat entschieden: Dort war Sichern ganz knapp besser.
advice-close-equal = Runde { $turn } hat entschieden: Dort war beides gleich gut.
advice-won-trifles = Gut gemacht! Du hast keinen großen Fehler gemacht.
advice-won-early = Du gewinnst noch öfter, wenn du länger würfelst als in Runde { $turn }.
advice-won-late = Du gewinnst noch öfter, wenn du früher sicherst als in Runde { $turn }.
dice-could-win =
    { $turns ->
        [one] Wer perfekt spielt, gewinnt mit diesen Würfen in { $turns } Runde.
       *[other] Wer perfekt spielt, gewinnt mit diesen Würfen in { $turns } Runden.
    }
dice-lose-anyway = Mit diesen Würfen verliert sogar, wer perfekt spielt.
dice-quicker =
    { $turns ->
        [one] Wer perfekt spielt, braucht mit diesen Würfen nur { $turns } Runde.
       *[other] Wer perfekt spielt, braucht mit diesen Würfen nur { $turns } Runden.
    }
dice-slower =
    { $turns ->
        [one] Du warst schneller als perfektes Spiel: Das braucht { $turns } Runde.
       *[other] Du warst schneller als perfektes Spiel: Das braucht { $turns } Runden.
    }
dice-only-you-win = Wer perfekt spielt, verliert mit diesen Würfen. Du nicht!
dice-lucky = Du hattest Glück mit deinem Würfel.
dice-unlucky = Du hattest Pech mit deinem Würfel.
same-dice-wins =
    { $turns ->
        [one] Gleiche Würfe, perfekt gespielt: Sieg in { $turns } Runde.
       *[other] Gleiche Würfe, perfekt gespielt: Sieg in { $turns } Runden.
    }
same-dice-loses = Gleiche Würfe, perfekt gespielt: verloren.
rule-sum = Faustregel: { $needed } ÷ { $turns } × 2 = { $total }.
rule-sum-rounded = Faustregel: { $needed } ÷ { $turns } × 2 ist aufgerundet { $total }.
rule-two-turns = Faustregel: Würfle in den letzten zwei Runden bis ins Ziel.
rule-last-turn = Letzte Runde: Würfle, bis du das Ziel erreichst.
rule-off-roll = Die Faustregel sagt sichern, aber hier ist Würfeln etwas besser.
rule-off-hold = Die Faustregel sagt würfeln, aber hier ist Sichern etwas besser.

## Pig: the review

review-turn = Nr.
review-rolls = Würfe
review-you = Du
review-best = Am besten
did-held = { $points } gesichert
did-bust = { $points } verloren
did-bust-at-once = Gleich eine 1
did-give-up = Aufgegeben
best-hold = Bei { $total } sichern
best-hold-short = Ideal: { $total }
best-hold-name = Am besten: bei { $total } sichern.
flag-early = Zu früh
flag-early-slight = Etwas früh
flag-late = Zu spät
flag-late-slight = Etwas spät
flag-close = Ganz knapp
decision-held = Runde { $turn }: bei { $total } gesichert
decision-rolled = Runde { $turn }: bei { $total } weitergewürfelt
decision-none = Runde { $turn }: nichts zu entscheiden
decision-gave-up = Runde { $turn }: Du hast aufgegeben
decision-right = Das war richtig.
decision-close = Das war eine knappe Entscheidung.
decision-furthest = Auch bei { $total } hast du weitergewürfelt.
needed-with-turns =
    { $turns ->
        [one] Du brauchtest noch { $needed } in { $turns } Runde.
       *[other] Du brauchtest noch { $needed } in { $turns } Runden.
    }
rolling-wins = Siegchance beim Würfeln
holding-wins-label = Siegchance beim Sichern
try-again = Ab hier neu versuchen
try-again-new-dice = Die Würfe sind dann neu.
chance-chart = Deine Siegchance, Runde für Runde
chance-after-name = Nach Runde { $turn }: { $chance }.
review-start = Am Anfang lag sie bei { $chance }.
review-luck = Glück: { $points } Prozentpunkte.
review-mistakes = Fehler: { $points } Prozentpunkte.
say-review = In der Analyse. Mit den Pfeiltasten links und rechts gehst du durch das Spiel.
