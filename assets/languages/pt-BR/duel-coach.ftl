## The duel: the review

duel-review-ending = Resultado
duel-review-best = Melhor
duel-review-you-gave-up = Você desistiu
duel-review-held = Rodada { $turn }: { $name } guardou { $total }
duel-review-rolled = Rodada { $turn }: { $name } tinha { $total } e rolou
duel-review-none = Rodada { $turn }: { $name } não teve o que escolher
duel-review-gave-up = Rodada { $turn }: { $name } desistiu
duel-review-you-needed = Você precisava de { $points }.
duel-review-name-needed = { $name } precisava de { $points }.
duel-review-you-need = para você
duel-review-computers-chances = O computador tinha { $roll } de chance se rolasse, e { $hold } se guardasse.
duel-review-chart = Chance de { $name } vencer
duel-review-start = No início, era de { $chance }.
duel-review-gained = Erros do rival: { $points } pontos percentuais.
duel-review-after-name = Após a rodada { $turn } ({ $name }): { $chance }.

## The review of a race of three or more

race-review-ended = Esta corrida até { $goal } terminou na rodada { $round }.
race-review-name-left = { $name } saiu da corrida.
race-review-left = Saiu
race-review-score = Placar
race-review-scores = Placar final

## The duel: Learn

learn-duel-rule = Acompanhe, depois acelere
learn-duel-usual = Guarde com { $total }.
learn-duel-pace = Some 1 a cada { $points } pontos completos de desvantagem. Tire 1 a cada { $points } de vantagem.
learn-duel-end = Quando faltarem { $points } ou menos para alguém, role até a meta.
learn-duel-worth = Chance de vencer um duelo até { $goal } contra o jogo mais forte
learn-duel-credit = Baseado em “Practical Play of the Dice Game Pig”, de Neller e Presser.
drill-duel-name = Pergunta: você precisa de { $needed }, o rival precisa de { $theirs }, { $total } em risco
drill-duel-rival-needs = para o rival

## The race: Stats

record-going-first = Vitórias como primeiro
record-going-second = Vitórias como segundo
record-going-later = Vitórias sem começar
record-name-won = { $name } venceu
record-no-race = Nenhuma ainda
grades-duel-scope = O gráfico mostra suas corridas contra um computador, em todos os níveis.
grades-duel-empty = Termine uma corrida contra um computador sem ajuda para ver a nota aqui.
