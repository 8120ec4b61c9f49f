## The race: the scoreboard

mode-race = Corrida
guest = Visitante
guest-number = Visitante { $number }
race-your-turn = Sua vez
race-name-turn = Vez de { $name }
race-turn-name = Vez: { $name }
race-over = Fim da corrida
race-first-to = Até { $goal }
race-goal-menu-name = Meta: { $goal }
race-goal-line = Jogar até { $goal }
race-goal-custom = Outra meta…

## The race: under the die

race-aim = Vence quem chegar a { $goal }
race-you-open = Você começa.
race-computer-opens = O computador começa.
race-name-opens = { $name } começa.
race-start = Começar
race-held = Guardou { $points }
race-computer-bust = Ele tirou 1!
race-goes-on = A corrida segue
race-you-roll = Agora é você quem rola.
race-computer-rolls = Agora o computador rola.
race-name-rolls = Agora { $name } rola.
race-skip = Clique no dado para adiantar.

## The race: the lanes

race-round = Rodada { $round }
lane-name =
    { $score ->
        [0] Raia, { $name }: { $score } pontos
        [one] Raia, { $name }: { $score } ponto
       *[other] Raia, { $name }: { $score } pontos
    }
lane-rolling = Rolando
lane-lost = O 1 levou { $points }
lane-lost-nothing = Tirou 1
lane-left = Saiu da corrida
lane-won = Venceu a corrida
race-today = Hoje: { $wins }
race-name-and-number = { $name } { $number }
race-next-goal = A próxima corrida vai até { $goal }.
race-next-racers = Quem você marcou entra na próxima corrida.

## A race of two: hints

duel-hold-now = Guarde agora.
duel-rule-level = O truque: o placar está parelho, então guarde com { $total }.
duel-rule-behind = O truque: você está { $gap } atrás, então guarde com { $total }.
duel-rule-ahead = O truque: você está { $gap } à frente, então guarde com { $total }.
duel-rule-end = O truque: faltam { $points } ou menos para alguém, então role até a meta.
duel-hints-wait = As dicas voltam na sua vez.
duel-assumes-perfect = As chances valem se os dois jogarem com perfeição.

## The race: results

race-name-wins = { $name } venceu!
race-ending = Terminou { $winning } a { $losing }, na rodada { $round }.
race-ending-round = A corrida terminou na rodada { $round }.
duel-won = Venceu por { $score } a { $theirs }
duel-lost = Perdeu por { $score } a { $theirs }
no-grade-friends = Uma corrida entre amigos não recebe nota.

## The race: choosing the racers

who-is-racing = Quem vai correr?
racers-room = Marque quem vai correr. Há lugar para { $most }.
racers-room-next = Marque quem vai correr na próxima. Há lugar para { $most }.
racers-too-few = Falta um rival. Marque mais alguém.
racers-full = A corrida está cheia. Desmarque alguém para abrir lugar.
racers-perfect-alone = { $name } só joga um contra um.
racers-people = Pessoas
racers-computers = Computadores
racers-with-name = Correr com { $name }
racers-always-name = { $name } corre sempre
racers-add-guest = Adicionar visitante
race-holds-at = Guarda ao chegar a { $total }
race-makes-no-mistakes = Não comete erros
racers-must-go = Alguém precisa ir embora?
leave-race = Sair da corrida
leave-race-name = Sair da corrida: { $name }
leave-race-title = Sair desta corrida?
leave-race-text = { $name } sai desta corrida e perde. Os outros continuam.

## The race: Settings and Help

settings-race-goal-name = Meta da corrida
settings-race-goal-field-name = Meta da corrida, em número
help-race = Jogam de dois a seis, um de cada vez. Vence quem guardar primeiro os pontos da meta.
help-racers = Escolha jogadores, visitantes e computadores em “Quem vai correr?”. Todos usam as mesmas teclas. Rolar ou Guardar adianta a vez de um computador.

## The race: announcements

say-racers = Na corrida: { $names }.
say-press-start = Aperte Começar quando quiser.
say-left-race = { $name } saiu da corrida.
say-computer-held = O computador tirou { $faces } e guardou { $points }.
say-computer-bust = O computador tirou { $faces } e perdeu { $points }.
say-computer-bust-at-once = O computador começou com 1.
