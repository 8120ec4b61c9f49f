## Dice codes

code-title = Usar um código de jogo
code-purpose = Digite um código ou cole uma mensagem que tenha um. Você joga com as mesmas rolagens, como treino.
code-paste = Colar
code-daily = Este é o jogo do dia. Conta como sua primeira tentativa de hoje.
code-play-daily = Abrir o jogo do dia
code-none = Não há código de jogo nesse texto. Um código é assim: 16PM-3NQK-8NNR.
code-field = Código de jogo
code-play = Jogar este código
code-hint = Um código é assim: 16PM-3NQK-8NNR.
code-good =
    { $turns ->
        [one] Neste jogo, você precisa chegar a { $goal } em { $turns } rodada.
       *[other] Neste jogo, você precisa chegar a { $goal } em { $turns } rodadas.
    }
code-length = Um código tem 12 letras e números, e este tem { $length }.
code-character = Um código nunca tem “{ $character }”.
code-mistyped = Isso não é um código de jogo. Confira se digitou certo.
code-unknown = Este código foi digitado errado ou precisa de uma versão mais nova do Pig-Tac-Toe.

## Settings

settings-goal = Meta
settings-turns = Rodadas
settings-goal-name = Meta, em número
settings-turns-name = Rodadas, em número
settings-goal-stays = A meta continua em { $goal }
settings-turns-stay =
    { $turns ->
        [one] Você continua com { $turns } rodada
       *[other] Você continua com { $turns } rodadas
    }
settings-range = Digite um número inteiro de { $least } a { $most }.
settings-ambiguous = “{ $typed }” pode ser dois números diferentes. Digite só os algarismos.
settings-own-die = Rolar meu próprio dado
settings-coach = Dar nota ao meu jogo
settings-mark = Seu símbolo
settings-starts = Quem começa
settings-starts-name = Quem começa: { $choice }
starts-random = Sorteio
starts-you = Você
starts-opponent = Rival
starts-alternate = Revezar
settings-app = Visual e som
settings-theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Escuro
settings-sound = Som
settings-motion = Menos animações
settings-language = Idioma
settings-size = Tamanho
size-name = Tamanho: { $size }
size-no-room = Nesta janela só cabe um tamanho de { $size }.
settings-bad-zoom = Em settings.toml, { $key } deve ser um número de { $least } a { $most }. No arquivo está “{ $found }”, então por enquanto vale { $default }.
language-system = Sistema
language-name = Idioma: { $language }
settings-start-now = Começar já
settings-restore = Restaurar padrões
settings-done = Pronto

## Help and About

help-keys = Teclas
help-more = Mais
help-page-name = Como jogar: { $game }
say-help-keys = Esta página mostra as teclas e o que cada uma faz.
help-solo-aim = Chegue à meta antes que as rodadas acabem.
help-race-aim = Chegue à meta antes dos outros.
help-tictactoe-aim = Alinhe três símbolos seus.
help-roll = Role quantas vezes quiser. De 2 a 6, você soma.
help-one = O 1 encerra a rodada e zera os pontos dela.
help-hold = Guarde para encerrar a rodada com os pontos.
help-mark = Cada um, na sua vez, marca uma casa livre.
help-line = A linha pode ser deitada, em pé ou na diagonal.
help-draw = Tabuleiro cheio e sem linha é empate.
help-solo = Só pontos guardados dão a vitória.
help-tictactoe = Fique de olho no rival e bloqueie a linha dele a tempo.
help-squares = As casas são numeradas como no teclado numérico, com 7, 8 e 9 em cima.
help-coach-title = O técnico
help-coach = O técnico dá nota às suas escolhas, não à sua sorte. Ele as compara com o jogo perfeito, que sempre faz a melhor escolha. Depois do jogo, a revisão mostra o que dá para melhorar.
help-daily = A cada dia, todo mundo recebe as mesmas rolagens, e sempre dá para vencer. O “ideal” é o número de rodadas que o jogo perfeito leva. Só a primeira tentativa conta.
help-counts-title = O que conta
help-counts = Desistir conta como derrota. Um jogo com dicas, jogada desfeita, seu próprio dado ou código de jogo é treino e não vale recorde. Um jogo entre amigos conta para todos, mas para ninguém se você o encerrar antes do fim.
about = Sobre
about-folder = Pasta de dados
about-no-folder = O app não tem pasta de dados, então nada é salvo.
about-open-folder = Abrir a pasta de dados
about-licences = Licenças
about-licence-text = Você pode usar este app sob a licença MIT ou a Apache-2.0. As fontes estão sob a SIL Open Font License. As bibliotecas usadas estão listadas, com suas licenças, em THIRD-PARTY.txt, que acompanha cada versão.
about-read-licences = Ler as licenças
already-open = O Pig-Tac-Toe já está aberto
already-open-text = Seus jogos estão na outra janela. Pode fechar esta.

## Questions

give-up-title = Sair deste jogo?
give-up-counts = Ele vai contar como derrota.
give-up-practice = É só um treino, então seus recordes não mudam.
give-up-daily = Este jogo do dia vai contar como derrota. Depois, só dá para jogá-lo como treino.
give-up-choice = Se você continuar, sua escolha vale a partir do próximo jogo.
give-up = Desistir
end-game-title = Encerrar este jogo?
end-game-text = Ele não vai contar para ninguém.
end-game = Encerrar o jogo
keep-playing = Continuar
practice-title = Continuar como treino?
practice-text = Se você vencer, não vale recorde. Se perder, ainda conta como derrota.
practice-hints = Mostrar dicas
practice-undo = Desfazer jogada
reset-title = Zerar suas estatísticas?
reset-text = Suas estatísticas vão recomeçar do zero. O app guarda um backup dos seus jogos, que você pode importar depois.
reset-yes = Zerar
reset-no = Manter
replace-title = Substituir o arquivo?
replace-text = Já existe um arquivo chamado { $path }.
replace-yes = Substituir
replace-no = Manter
close-title = Fechar sem salvar?
close-text = Alguns jogos terminados não puderam ser salvos. Para ficar com eles, salve um backup em outro lugar.
close-yes = Fechar sem salvar
close-backup = Salvar backup…
