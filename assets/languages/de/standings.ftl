## The page Everyone in Stats. A name can be anybody’s, so no word may depend on its gender.

stats-everyone = Alle
standings-reading = Die Spiele von allen werden geladen …
week-leads = { $name } führt diese Woche bei den Tagesspielen
week-two-lead = Diese Woche liegen { $first } und { $second } gleichauf
week-several-lead = Diese Woche liegen mehrere gleichauf
week-lead-hidden = Spiel das Tagesspiel, um zu sehen, wer führt
week-no-stars-yet = Diese Woche hat noch niemand einen Stern
week-won = { $name } hat die Woche gewonnen
week-two-won = { $first } und { $second } lagen am Ende gleichauf
week-several-won = Mehrere lagen am Ende gleichauf
week-no-stars = In dieser Woche bekam niemand einen Stern
week-previous-name = Vorige Woche
week-next-name = Nächste Woche
week-stars = Sterne
week-lost = Verloren
week-played = gespielt
week-unreadable = Die Spiele sind nicht lesbar.
week-hidden = Die Sterne von heute siehst du nach deinem Tagesspiel.
stars-meaning = Ein Sieg bringt einen Stern, der schnellste des Tages zwei.
stars-name = Sterne von { $name }: { $stars }
stars-count =
    { $stars ->
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    }
races-together = Gemeinsame Rennen
races-name = Rennen von { $name }: { $result }
bests-title = Solo-Rekorde
bests-name = Rekord von { $name }: { $result }
bests-played = { $played } gespielt
standing-wins = { $won } von { $played } gewonnen
standing-not-played = nicht gespielt
standing-no-races = noch kein Rennen
standing-no-solo = noch kein Solo-Spiel
standing-unknown = Ergebnis unbekannt
named-result = { $name }: { $result }

## How everyone did in one daily game.

ranking = Rangliste
ranking-all = So lief es bei allen
ranking-of = Rangliste vom { $date }
ranking-first-tries = Hier zählt nur der erste Versuch.
ranking-won =
    { $turns ->
        [one] in { $turns } Runde gewonnen
       *[other] in { $turns } Runden gewonnen
    }
ranking-lost =
    { $score ->
        [one] mit { $score } Punkt verloren
       *[other] mit { $score } Punkten verloren
    }
ranking-fastest = Bestzeit
ranking-place = Platz { $place }
ranking-play-now = Jetzt spielen

## The tooltip of a card of “Who is playing?”.

card-played = Hat das Tagesspiel schon gespielt.
card-stars = Sterne dieser Woche, bis gestern: { $stars }
card-stars-unknown = Die Sterne sind unbekannt, weil die Spiele nicht lesbar sind.
card-crown = Hatte letzte Woche die meisten Sterne.

## A button on a result, after three or more wins in a row. It has both parts if there is room.

next-opponent-wins = { $wins } Siege in Folge!
next-opponent = Spiel jetzt gegen { $opponent }
best-no-win = Noch kein Sieg
