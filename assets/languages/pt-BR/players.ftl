who-is-playing = Quem vai jogar?
player-stand-in = Jogador { $number }
player-button = Jogador: { $name }
play-as = Jogar como { $name }
say-player = Agora é { $name } quem joga.
add-player = Adicionar jogador
edit-players = Renomear ou remover

add-player-text = Cada jogador tem seus próprios jogos, suas estatísticas e seu jogo do dia.
own-name-field = Seu nome
new-name-field = Nome do novo jogador
name-field = Nome
add = Adicionar
say-player-added = { $name } já pode jogar.
name-empty = Digite um nome primeiro.
name-too-long = Esse nome é longo demais. Use até { $most } letras.
name-unprintable = Esse nome tem um símbolo oculto. Digite de novo.
name-taken = Outro jogador já tem esse nome. Escolha outro.
rename = Renomear
rename-player = Renomear { $name }
remove = Remover
remove-player = Remover { $name }
remove-title = Remover { $name }?
remove-text = Os jogos ficam guardados à parte, e nada é apagado. Você pode desfazer isso.
first-player-stays = O primeiro jogador não pode ser removido.
removed-players = Jogadores removidos
bring-back = Trazer de volta
bring-back-player = Trazer { $name } de volta

player-removed = Você removeu { $name }.
player-not-removed = { $name } tem jogos que não foram salvos: jogue como { $name } e exporte um backup primeiro.
players-too-many = Só cabem { $most } jogadores: remova um primeiro.
players-left-out = Só cabem { $most } jogadores, então ficam de fora: { $names }.
players-unread = Os outros jogadores não foram encontrados: confira a pasta “players” na pasta de dados.
settings-bad-name = Seu nome em settings.toml não pode ser usado: escolha Renomear para digitar de novo. Um nome tem de 1 a { $most } letras, e o arquivo deve ser salvo em UTF-8. No arquivo está “{ $found }”.
settings-bad-colour = Em settings.toml, player.colour deve ser um número inteiro de 1 a { $most }. No arquivo está “{ $found }”, então por enquanto o app escolhe uma cor.

games-of-player = Os jogos de { $name }
dialog-export-player = Exportar os jogos de { $name }
reset-title-player = Zerar as estatísticas de { $name }?
close-text-player = Alguns jogos que { $name } terminou não puderam ser salvos. Para ficar com eles, salve um backup em outro lugar.
done-for-player = Para { $name }: { $done }

others-title = Como foram os outros
other-won =
    { $turns ->
        [one] venceu em { $turns } rodada
       *[other] venceu em { $turns } rodadas
    }
other-lost =
    { $score ->
        [one] perdeu com { $score } ponto
       *[other] perdeu com { $score } pontos
    }
other-not-finished = ainda sem resultado
other-unreadable = resultado desconhecido
other-result = { $name }: { $result }

player-wins = Vitória de { $name }
player-to-move = Vez de { $name }
player-starts = { $name } começa.
player-took = { $name } marcou a casa { $square }.
player-sides = { $x } jogou com X, e { $o } com O.
player-gave-up = { $name } desistiu.
move-by-player = Jogada { $number }: { $name } marcou a casa { $square }
