## The page Everyone in Stats. A name can be anybody’s, so no word may depend on its gender.

stats-everyone = Todos
standings-reading = Lendo os jogos de todos…
week-leads = { $name } lidera os jogos do dia desta semana
week-two-lead = { $first } e { $second } empatam nesta semana
week-several-lead = Várias pessoas empatam nesta semana
week-lead-hidden = Termine o jogo de hoje para ver quem lidera
week-no-stars-yet = Ninguém tem estrelas ainda nesta semana
week-won = { $name } venceu a semana
week-two-won = { $first } e { $second } terminaram a semana em empate
week-several-won = Várias pessoas terminaram a semana em empate
week-no-stars = Ninguém ganhou estrelas nessa semana
week-previous-name = Semana anterior
week-next-name = Próxima semana
week-stars = Estrelas
week-lost = Perdeu
week-played = já jogou
week-unreadable = Não dá para ler seus jogos.
week-hidden = Termine o jogo de hoje para ver as estrelas de hoje.
stars-meaning = Uma vitória vale uma estrela. A mais rápida do dia vale duas.
stars-name = Estrelas de { $name }: { $stars }
stars-count =
    { $stars ->
        [one] { $stars } estrela
       *[other] { $stars } estrelas
    }
races-together = Corridas em grupo
races-name = Corridas de { $name }: { $result }
bests-title = Recordes no Solo
bests-name = Recorde de { $name }: { $result }
bests-played = jogou { $played }
standing-wins = venceu { $won } de { $played }
standing-not-played = não jogou
standing-no-races = sem corridas ainda
standing-no-solo = sem jogos solo ainda
standing-unknown = resultado desconhecido
named-result = { $name }: { $result }

## How everyone did in one daily game.

ranking = Ranking
ranking-all = Como todos foram
ranking-of = Ranking de { $date }
ranking-first-tries = Aqui só vale a primeira tentativa.
ranking-won =
    { $turns ->
        [one] venceu em { $turns } rodada
       *[other] venceu em { $turns } rodadas
    }
ranking-lost =
    { $score ->
        [one] perdeu com { $score } ponto
       *[other] perdeu com { $score } pontos
    }
ranking-fastest = Mais veloz
ranking-place = Posição { $place }
ranking-play-now = Jogar agora

## The tooltip of a card of “Who is playing?”.

card-played = Já jogou o jogo de hoje.
card-stars = Estrelas desta semana, até ontem: { $stars }
card-stars-unknown = Não dá para saber as estrelas, pois não dá para ler seus jogos.
card-crown = Teve mais estrelas na semana passada.

## A button on a result, after three or more wins in a row. It has both parts if there is room.

next-opponent-wins = { $wins } vitórias seguidas!
next-opponent = Tente contra { $opponent }
best-no-win = Ainda sem vitória
