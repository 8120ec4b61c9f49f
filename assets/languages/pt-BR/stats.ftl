## The screen, and its menu

stats-reading = Lendo seus jogos…
stats-game-name = Jogo
stats-show-name = Mostrar estatísticas de { $game }
stats-play = Jogar
stats-today = Hoje
stats-yesterday = Ontem
your-data = Seus arquivos
export-backup = Exportar backup…
export-spreadsheet = Exportar planilha…
export-own-games = Exportar só estes…
import = Importar…
reset = Zerar…
games-in-all = Total de jogos: { $games }

## The row of records

record-won-at = Vitórias: { $rules }
record-won-on = Vitórias no { $level }
record-your-wins = Suas vitórias
record-part = { $part } de { $games }
record-win-rates = { $share }. O jogo perfeito vence { $perfect }.
record-perfect-wins = O jogo perfeito vence { $perfect }.
record-turns =
    { $turns ->
        [one] { $turns } rodada
       *[other] { $turns } rodadas
    }
record-none-at = Nada ainda com { $rules }
record-wins-in-a-row = Maior sequência
record-unbeaten = Jogos sem perder
record-right-now = Agora: { $games }
record-current-name = Sequência atual: { $games }
record-drawn-and-lost = Empates: { $drawn }. Derrotas: { $lost }.
record-flawless = Sem erros
record-flawless-meaning = Jogos só com boas jogadas
record-share = { $share } dos jogos
record-open-name = { $record }. Abrir esse jogo

## The headings of the table

column-rules = Regras
column-opponent = Rival
column-played = Jogos
column-won = Vitórias
column-drawn = Empates
column-lost = Derrotas
column-fastest = Vitória mais rápida
column-best = Maior placar
column-streak = Sequência
column-biggest = Melhor rodada

## The list of games

games-title = Jogos
games-title-practice = Treinos
games-empty-solo = Seus jogos solo vão aparecer aqui.
games-empty-at = Seus jogos solo de { $rules } vão aparecer aqui.
games-empty-on = Seus jogos no { $level } vão aparecer aqui.
games-empty-together = Os jogos entre vocês vão aparecer aqui.
game-as =
    { $outcome ->
        [won] Venceu com { $mark }
       *[drawn] Empatou com { $mark }
        [lost] Perdeu com { $mark }
    }

## The legends of the charts and the calendar

symbol-won = Vitória
symbol-drawn = Empate
symbol-lost = Derrota
symbol-under-way = Em andamento
symbol-played-later = Jogado depois
chart-recent = Últimos { $games }
chart-earlier = Vários jogos

## The chart of grades

trend-better = Você joga melhor do que no começo
trend-worse = No começo você jogava melhor
trend-name =
    { $trend ->
        [better] Tendência: melhora
        [worse] Tendência: piora
        [unclear] Tendência: sem mudança clara
       *[too-few] Tendência: poucos jogos
    }
recent-first = Seu primeiro jogo teve nota “{ $grade }”.
recent-all = Seus últimos { $games } jogos tiveram nota “{ $grade }” ou melhor.
recent-some = Você tirou “{ $grade }” ou melhor em { $count } dos últimos { $games } jogos.
recent-none = Nenhum dos seus últimos { $games } jogos chegou a “{ $grade }”.
grades-scope = O gráfico mostra os jogos solo e os do dia.
grades-name = Gráfico das suas notas, do primeiro ao último jogo.
grades-empty = Termine um jogo de Pig sem ajuda para ver a nota aqui.
grades-none-given = Estes jogos não têm nota. A revisão de cada um diz por quê.

## The run of results at tic-tac-toe

results-first =
    { $outcome ->
        [won] Você venceu o único jogo até agora.
       *[drawn] O único jogo até agora deu empate.
        [lost] Você perdeu o único jogo até agora.
    }
results-won = Você venceu { $count } dos seus últimos { $games } jogos.
results-drawn = Você empatou { $count } dos seus últimos { $games } jogos.
results-lost = Você perdeu seus últimos { $games } jogos.
results-you-started = Jogando primeiro, você venceu { $won } de { $games }.
results-they-started = Jogando depois, você venceu { $won } de { $games }.
results-name = Gráfico de como terminaram os últimos jogos.
results-empty = Termine um jogo sem ajuda para ver os resultados aqui.
results-not-played = Você ainda não jogou só com { $names }.
winners-scope = Cada ponto mostra quem venceu uma corrida.
winners-name = Gráfico de quem venceu as últimas corridas.

## The daily games

days-streak = Dias seguidos
days-streak-name = Dias seguidos: { $days }
days-play-today = Jogue hoje para chegar a { $days }.
days-play-tomorrow = Jogue amanhã para chegar a { $days }.
days-winnable = Todo dia dá para vencer.
days-at-par = No ideal ou melhor
days-par-meaning = Tão rápido quanto o jogo perfeito
days-longest = Maior sequência
days-range = { $first } a { $last }
days-none = Nenhum dia jogado
days-only-practice = Treino não conta
days-title = Dias
days-level-with-par = Venceu no ideal
days-under-par = Venceu, { $turns } antes do ideal
days-over-par = Venceu, { $turns } além do ideal

## The calendar

calendar-name = Jogos do dia, { $month }
calendar-hint = Escolha um dia passado para treinar.
month-previous-name = Mês anterior
month-next-name = Próximo mês
day-won = { $date }: vitória
day-lost = { $date }: derrota
day-under-way = { $date }: em andamento
day-played-later = { $date }: jogado depois, como treino
day-missed = { $date }: não jogado. Jogue como treino
day-before-first = { $date }: jogue como treino
day-today = { $date }: hoje, ainda não jogado

## Dice and luck

dice-button = O dado é justo?
dice-title = Dado e sorte
fair-too-few = Ainda faltam rolagens para saber se o dado é justo.
fair-yes =
    { $rolls ->
        [one] O dado parece justo após { $rolls } rolagem.
       *[other] O dado parece justo após { $rolls } rolagens.
    }
fair-no = Uma face saiu demais ou de menos. Isso às vezes acontece com dados justos.
dice-band = Com um dado justo, cada barra costuma terminar na faixa sombreada, de { $least } a { $most }.
dice-chart-name = Gráfico de quantas vezes cada face saiu.
luck-even = Em { $rules }, sua sorte e seu azar ficaram empatados.
luck-good =
    { $wins ->
        [one] Em { $rules }, a sorte deu a você cerca de { $wins } vitória a mais.
       *[other] Em { $rules }, a sorte deu a você cerca de { $wins } vitórias a mais.
    }
luck-bad =
    { $wins ->
        [one] Em { $rules }, o azar tirou de você cerca de { $wins } vitória.
       *[other] Em { $rules }, o azar tirou de você cerca de { $wins } vitórias.
    }
wins-chart = Rodadas até vencer no { $rules }
