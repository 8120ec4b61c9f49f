### Brazilian Portuguese. The player is addressed informally as "você", and never with a gendered word.
### Roll is "rolar" (a roll: "rolagem"), hold is "guardar", turn is "rodada" and goal is "meta".

## Numbers and punctuation

sentence = { $text }.
join-sentences = { $first } { $second }
join-items = { $first }, { $second }
percent = { $number }%
percent-under = menos de { $percent }
percent-over = mais de { $percent }

## The top bar, and what has a key

tab-pig = Pig
tab-race = Corrida Pig
tab-tictactoe = Jogo da velha
tab-stats = Estatísticas
tab-learn = Aprender
mode-solo = Solo
mode-daily = Do dia
tabs-name = Telas
not-saving = Sem salvar
mute = Silenciar
help = Ajuda
settings = Ajustes
roll = Rolar
hold = Guardar
new-game = Novo jogo
back-to-game = Voltar ao jogo
hints = Dicas
undo = Desfazer
review = Revisar
back = Voltar
close = Fechar
cancel = Cancelar
practice = Treino
next = Próxima
previous = Anterior
following = Seguinte
key-digits = Marcar casa ou informar rolagem
key-next = Próxima pergunta
key-hints = Ligar ou desligar dicas
key-previous = Voltar na revisão
key-following = Avançar na revisão
key-help = Regras e teclas
key-back = Fechar ou voltar
key-zoom-in = Ampliar
key-zoom-out = Reduzir
key-zoom-reset = Tamanho normal
key-name = { $keys }: { $action }
key-range = { $first } a { $last }
key-ctrl = Ctrl
key-escape = Esc
key-enter = Enter
key-space = Espaço
key-plus = mais
key-minus = menos
key-left = Seta esquerda
key-right = Seta direita

## Results and announcements

result-won = Você venceu!
result-drawn = Empate
result-lost = Você perdeu
figure = { $label }: { $value }
say-hints-on = Agora com dicas.
say-hints-off = Agora sem dicas.
say-settings-open = Ajustes abertos.
say-settings-closed = Ajustes fechados.

## Notices

notice-name = Aviso
notice-dismiss = Fechar o aviso
notice-read = Ler mais
notice-more =
    { $count ->
        [one] Mais { $count } aviso
       *[other] Mais { $count } avisos
    }
