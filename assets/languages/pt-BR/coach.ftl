## Pig: trying a choice again

retry-right-roll = Rolar era o certo, saísse o que saísse.
retry-right-hold = Guardar era o certo.
retry-wrong-roll = Era melhor guardar, saísse o que saísse.
retry-wrong-hold = Era melhor rolar de novo.
retry-chances = Rolar vence { $roll } das vezes, e guardar, { $hold }.
perfect-play-wins = O jogo perfeito vence { $chance }

## Pig: the coach

grade =
    { $grade ->
        [perfect] Perfeito
        [excellent] Excelente
       *[good] Bom
        [fair] Regular
        [costly] A melhorar
    }
your-play = Sua nota: { $grade }
review-has-tip = A revisão tem um conselho para você.
no-grade = Sem nota
no-grade-gave-up = Você desistiu antes do fim.
no-grade-retried = Você refez só uma parte do jogo.
no-grade-no-decision = Todas as rodadas começaram com 1, então você não teve escolha.
no-grade-sure = Aqui as regras decidem: é quase impossível não chegar a esta meta.
no-grade-hopeless = Aqui as regras decidem: esta meta é quase impossível, mesmo com as melhores escolhas.
advice-flawless = Você sempre fez a melhor escolha.
advice-trifles = Você jogou quase sem errar.
advice-trifles-add-up = Você não cometeu nenhum erro grande, só alguns pequenos.
advice-early = Você guardou cedo demais na rodada { $turn }.
advice-early-slight = Você guardou meio cedo na rodada { $turn }.
advice-early-often = Você guardou cedo demais, principalmente na rodada { $turn }.
advice-late = Você rolou demais na rodada { $turn }.
advice-late-slight = Você rolou um pouco a mais na rodada { $turn }.
advice-late-often = Você rolou demais, principalmente na rodada { $turn }.
advice-close-roll = Tudo se decidiu na rodada { $turn }: rolar era melhor por muito pouco.
advice-close-hold = Tudo se decidiu na rodada { $turn }: guardar era melhor por muito pouco.
advice-close-equal = Tudo se decidiu na rodada { $turn }: as duas escolhas eram igualmente boas.
advice-won-trifles = Muito bem! Você não cometeu nenhum erro grande.
advice-won-early = Para vencer ainda mais, role mais vezes do que na rodada { $turn }.
advice-won-late = Para vencer ainda mais, guarde mais cedo do que na rodada { $turn }.
dice-could-win =
    { $turns ->
        [one] Com estes dados, o jogo perfeito vence em { $turns } rodada.
       *[other] Com estes dados, o jogo perfeito vence em { $turns } rodadas.
    }
dice-lose-anyway = Com estes dados, até o jogo perfeito perde.
dice-quicker =
    { $turns ->
        [one] Com estes dados, o jogo perfeito só precisa de { $turns } rodada.
       *[other] Com estes dados, o jogo perfeito só precisa de { $turns } rodadas.
    }
dice-slower =
    { $turns ->
        [one] Você chegou antes do jogo perfeito, que precisa de { $turns } rodada.
       *[other] Você chegou antes do jogo perfeito, que precisa de { $turns } rodadas.
    }
dice-only-you-win = Com estes dados o jogo perfeito perde, mas você venceu!
dice-lucky = Você teve sorte com o seu dado.
dice-unlucky = Você teve azar com o seu dado.
same-dice-wins =
    { $turns ->
        [one] Mesmos dados: o jogo perfeito vence em { $turns } rodada.
       *[other] Mesmos dados: o jogo perfeito vence em { $turns } rodadas.
    }
same-dice-loses = Mesmos dados: o jogo perfeito perde.
rule-sum = O truque: { $needed } ÷ { $turns } × 2 = { $total }.
rule-sum-rounded = O truque: { $needed } ÷ { $turns } × 2, arredondado para cima, dá { $total }.
rule-two-turns = O truque: nas duas últimas rodadas, role até a meta.
rule-last-turn = Última rodada: role até chegar à meta.
rule-off-roll = O truque manda guardar, mas aqui rolar é um pouco melhor.
rule-off-hold = O truque manda rolar, mas aqui guardar é um pouco melhor.

## Pig: the review

review-turn = Rod.
review-rolls = Rolagens
review-you = Você
review-best = Melhor
did-held = Guardou { $points }
did-bust = O 1 levou { $points }
did-bust-at-once = Saiu 1 de cara
did-give-up = Desistiu
best-hold = Guardar { $total }
best-hold-short = Melhor: { $total }
best-hold-name = Melhor: guardar com { $total }.
flag-early = Cedo demais
flag-early-slight = Meio cedo
flag-late = Tarde demais
flag-late-slight = Meio tarde
flag-close = Por pouco
decision-held = Rodada { $turn }: você guardou { $total }
decision-rolled = Rodada { $turn }: você tinha { $total } e rolou
decision-none = Rodada { $turn }: nada a escolher
decision-gave-up = Rodada { $turn }: você desistiu
decision-right = Foi a escolha certa.
decision-close = As duas escolhas eram quase iguais.
decision-furthest = Você também rolou com { $total }.
needed-with-turns =
    { $turns ->
        [one] Você precisava de { $needed } em { $turns } rodada.
       *[other] Você precisava de { $needed } em { $turns } rodadas.
    }
rolling-wins = Vitórias se rolar
holding-wins-label = Vitórias se guardar
try-again = Tentar de novo daqui
try-again-new-dice = Os dados serão outros.
chance-chart = Sua chance de vencer, a cada rodada
chance-after-name = Após a rodada { $turn }: { $chance }.
review-start = Você começou com { $chance } de chance.
review-luck = Sorte: { $points } pontos percentuais.
review-mistakes = Erros: { $points } pontos percentuais.
say-review = Revisão. Percorra o jogo com as setas para a esquerda e para a direita.
