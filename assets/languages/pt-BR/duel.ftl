## The duel: the scoreboard

mode-duel = Duelo
guest = Visitante
guest-number = Visitante { $number }
duel-your-turn = Sua vez
duel-their-turn = Joga agora
duel-to-go =
    { $points ->
        [one] Falta { $points }
       *[other] Faltam { $points }
    }
duel-opponent-score-name = Rival: { $score }
duel-opponent-bar-name = Caminho do rival até a meta de { $goal }: guardou { $score } e tem { $total } em risco
duel-opponent-menu-name = Jogar contra: { $opponent }
duel-holds-at = Guarda ao chegar a { $total }
duel-makes-no-mistakes = Não comete erros
duel-goal-menu-name = Meta: { $goal }
duel-goal-line = Jogar até { $goal }
duel-goal-custom = Outra meta…

## The duel: under the die

duel-aim = Vence quem chegar a { $goal }
duel-you-open = Você começa.
duel-computer-opens = O computador começa.
duel-name-opens = { $name } começa.
duel-start = Começar
duel-held = Guardou { $points }
duel-computer-bust = Ele tirou 1!
duel-you-roll = Agora é você quem rola.
duel-computer-rolls = Agora o computador rola.
duel-name-rolls = Agora { $name } rola.
duel-skip = Clique no dado para adiantar.

## The duel: hints and the chart

duel-round = Rodada { $round }
duel-hold-now = Guarde agora.
duel-rule-level = O truque: o placar está parelho, então guarde com { $total }.
duel-rule-behind = O truque: você está { $gap } atrás, então guarde com { $total }.
duel-rule-ahead = O truque: você está { $gap } à frente, então guarde com { $total }.
duel-rule-end = O truque: faltam { $points } ou menos para alguém, então role até a meta.
duel-hints-wait = As dicas voltam na sua vez.
duel-assumes-perfect = As chances valem se os dois jogarem com perfeição.
duel-record = Vitórias: { $won } a { $lost }
duel-next = Seu próximo duelo vai até { $goal }. Rival: { $opponent }.

## The duel: results

duel-name-wins = { $name } venceu!
duel-ending = Terminou { $winning } a { $losing }, na rodada { $round }.
duel-won = Venceu por { $score } a { $theirs }
duel-lost = Perdeu por { $score } a { $theirs }
no-grade-friends = Um duelo entre amigos não recebe nota.

## The duel: dialogs

give-up-side-to-move = Vai contar como derrota de quem está na vez.
settings-duel-goal-name = Meta do duelo
settings-duel-goal-field-name = Meta do duelo, em número
help-duel = Reveze com o computador ou um amigo, sem limite de rodadas. Vence quem guardar primeiro os pontos da meta. Rolar ou Guardar adianta a vez do computador.

## The duel: announcements

say-press-start = Aperte Começar quando quiser.
say-duel-scores = { $name }: { $score }. { $rival }: { $theirs }.
say-computer-held = O computador tirou { $faces } e guardou { $points }.
say-computer-bust = O computador tirou { $faces } e perdeu { $points }.
say-computer-bust-at-once = O computador começou com 1.
