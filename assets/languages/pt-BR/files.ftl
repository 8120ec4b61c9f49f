## Notices about files

dialog-open = Escolha um arquivo na outra janela, que pode estar atrás desta.
dialog-export = Exportar seus jogos
dialog-import = Importar um backup
job-export = Exportando seus jogos…
job-read-backup = Lendo o backup…
job-import = Importando jogos…
job-reset = Zerando suas estatísticas…
transfer-wait = Um momento

import-title = Adicionar os jogos deste backup?
import-title-other = Estes são os jogos de { $name }
import-add = Adicionar os jogos
import-for-you =
    { $games ->
        [0] Você já tem todos os jogos dele.
        [one] Você recebe mais { $games } jogo.
       *[other] Você recebe mais { $games } jogos.
    }
import-for-player =
    { $games ->
        [0] { $name } já tem todos os seus jogos.
        [one] { $name } recebe mais { $games } jogo.
       *[other] { $name } recebe mais { $games } jogos.
    }
import-new-player-alone = { $name } entra na lista.
import-new-player =
    { $games ->
        [one] { $name } entra na lista e traz { $games } jogo.
       *[other] { $name } entra na lista e traz { $games } jogos.
    }
import-removed-player =
    { $games ->
        [one] { $name } recebe { $games } jogo e continua fora da lista.
       *[other] { $name } recebe { $games } jogos e continua fora da lista.
    }
import-in-part = Uma parte do backup não pode ser lida e fica de fora.
import-only-adds = Nenhum jogo é apagado.

## A job is done

done-backup = O backup foi salvo, com os jogos e os ajustes de todos. Ele está em { $path }.
done-export =
    { $games ->
        [one] { $games } jogo foi exportado. Ele está em { $path }.
       *[other] { $games } jogos foram exportados. Eles estão em { $path }.
    }
done-import =
    { $added ->
        [0] O backup não tinha jogos novos.
        [one] { $added } jogo do backup foi adicionado.
       *[other] { $added } jogos do backup foram adicionados.
    }
done-import-in-part =
    { $added ->
        [0] Nenhum jogo foi adicionado, e parte do backup está ilegível: tente outro.
        [one] { $added } jogo foi adicionado, mas parte do backup está ilegível: tente outro.
       *[other] { $added } jogos foram adicionados, mas parte do backup está ilegível: tente outro.
    }
done-import-known = Este computador já tinha { $known } dos jogos dele.
done-reset = Suas estatísticas foram zeradas. Para recuperá-las, importe { $path }.
done-reset-nothing = Não havia jogos para zerar.

## Saving fails

saved-again = Tudo está salvo de novo.
unsaved-disk-full = O app não consegue salvar porque o disco está cheio: libere espaço.
unsaved-denied = O app não tem permissão para salvar: deixe-o gravar na pasta de dados.
unsaved-away = O app não acha a pasta de dados para salvar: ponha a pasta ou a unidade de volta.
unsaved-in-use = O app não consegue salvar enquanto outro programa usa o arquivo: feche esse programa.
unsaved-other = O app não consegue salvar: confira a pasta de dados.
unsaved-tables = Seus jogos não estão sendo salvos. Pode continuar jogando enquanto o app tenta de novo.
unsaved-history = Os jogos terminados não estão entrando no seu histórico. Pode continuar jogando enquanto o app tenta de novo.
unsaved-settings = Seus ajustes não estão sendo salvos. Pode continuar jogando enquanto o app tenta de novo.

## A file cannot be used

no-file-dialog = A janela para escolher o arquivo não abriu: instale xdg-desktop-portal ou zenity. Você também pode iniciar pig-tac-toe com --export ARQUIVO ou --import ARQUIVO.
folder-not-shown = A pasta de dados não abriu: procure-a no seu gerenciador de arquivos. O local dela está na Ajuda, em “Sobre”. O sistema diz: { $message }.
error-already-open = O Pig-Tac-Toe já está aberto: use a outra janela.
error-no-folder = O app não tem onde salvar: inicie-o com --data-dir e uma pasta.
cause-disk-full = O disco está cheio: libere espaço e tente de novo.
cause-denied = O app não tem permissão para usar o arquivo: confira as permissões.
cause-read-only = O arquivo é somente leitura: permita alterações ou escolha outro.
cause-missing = O arquivo ou a pasta dele não existe: confira o nome.
cause-away = A pasta ou a unidade do arquivo sumiu: ponha-a de volta.
cause-in-the-way = Um arquivo tem o nome de que a pasta precisa: renomeie esse arquivo.
cause-not-a-file = Isso é uma pasta ou um dispositivo: escolha um arquivo.
cause-too-large = O arquivo é grande demais: use um de até { $megabytes } MB.
cause-in-use = O arquivo está aberto em outro programa: feche-o lá e tente de novo.
cause-ending = A extensão do arquivo está errada: use .zip para backup ou .xlsx para planilha.
cause-own-history = O app guarda seu histórico nesse arquivo: escolha outro nome.
cause-no-games = Não há jogos para exportar: termine um jogo primeiro.
cause-too-many-rows = Há jogos demais para uma planilha: termine o nome com .csv, para um jogador de cada vez.
cause-other = Não foi possível usar o arquivo: tente de novo. O sistema diz: { $message }.
import-no-backup = Esse arquivo não é um backup: escolha um que este app tenha exportado.
import-unreadable = Não dá para ler os jogos desse arquivo: escolha outro backup.
import-damaged = Esse backup está incompleto ou danificado: copie-o de novo ou escolha outro.
import-locked = Esse zip tem senha ou um formato incomum: descompacte-o e compacte de novo.
import-several-folders = Esse zip tem mais de uma pasta de dados: compacte cada uma separadamente.
import-strangers = Estes são os jogos de { $name }: adicione essa pessoa e importe-os com o nome dela.
error-read = Não foi possível ler { $path }.
error-write = Não foi possível gravar { $path }.
error-import = { $path } não foi importado.
kind-archive = É uma planilha, ou um zip sem os arquivos deste app.
kind-json = É um único documento JSON, mas um backup tem um jogo por linha.
kind-settings = É um arquivo de ajustes.
kind-binary = Não é texto em UTF-8, como um backup deve ser.
kind-table = É uma tabela CSV para planilhas.
kind-text = É outro tipo de texto.

## Games that cannot be read

lines-damaged =
    { $count ->
        [one] { $count } linha está danificada: a linha { $line }.
       *[other] { $count } linhas estão danificadas. A primeira é a linha { $line }.
    }
lines-newer =
    { $count ->
        [one] { $count } linha é de uma versão mais nova do app.
       *[other] { $count } linhas são de uma versão mais nova do app.
    }
damage-newer = Esse registro é de uma versão mais nova do app.
damage-not-json = Esse registro não é um objeto JSON completo.
damage-zeros = Esse registro só contém zeros.
damage-too-long = Esse registro passa de 1 MB.
damage-key = Nesse registro, “{ $key }” está faltando ou está errado.
damage-unfinished = O jogo desse registro não foi terminado.
damage-illegal = As jogadas desse registro não seguem as regras.

## The app's own files

history-unread = Não dá para ler seus jogos antigos: confira history.jsonl na pasta de dados. O app não mexeu nesse arquivo.
history-empty = Seus jogos antigos sumiram: se tiver um backup, importe-o em Estatísticas. O arquivo history.jsonl está vazio.
history-bad-lines = Não dá para ler alguns jogos: se tiver um backup, importe-o em Estatísticas. Nada foi removido de history.jsonl.
history-newer = Alguns jogos precisam de uma versão mais nova: atualize o app para vê-los. Nada foi removido de history.jsonl.
history-restored =
    { $games ->
        [one] Faltava { $games } jogo no seu histórico, e o app está repondo esse jogo. O arquivo history.jsonl tinha sido apagado ou substituído.
       *[other] Faltavam { $games } jogos no seu histórico, e o app está repondo esses jogos. O arquivo history.jsonl tinha sido apagado ou substituído.
    }
file-rewritten = O app precisou gravar { $file } de novo, e você pode continuar jogando. O arquivo antigo ficou salvo como { $path }.
settings-unread = Não dá para ler seus ajustes: confira settings.toml na pasta de dados. Por enquanto, valem os ajustes padrão.
settings-empty = Seus ajustes sumiram: escolha-os de novo em Ajustes. O arquivo settings.toml está vazio.
settings-damaged = Não dá para ler seus ajustes: escolha-os de novo em Ajustes. O arquivo settings.toml está danificado, e o app vai mantê-lo.
settings-line = A linha { $line } de settings.toml foi ignorada: corrija ou apague essa linha. Ela não é um ajuste, ou repete outro.
settings-stray = Um ajuste de settings.toml foi ignorado: escreva { $name }, abaixo de [{ $table }]. No arquivo está “{ $found }”.
settings-bad-number = Em settings.toml, { $key } deve ser um número inteiro de { $least } a { $most }. No arquivo está “{ $found }”, então por enquanto vale { $default }.
settings-bad-switch = Em settings.toml, { $key } deve ser true ou false. No arquivo está “{ $found }”, então por enquanto vale { $default }.
settings-bad-word = Em settings.toml, { $key } tem um valor desconhecido: corrija-o. Você pode escrever um destes: { $words }. No arquivo está “{ $found }”, então por enquanto vale { $default }.
state-newer = Não dá para salvar jogos em andamento: atualize o app. O arquivo state.json é de uma versão mais nova e fica como está. Os jogos terminados continuam sendo salvos.
state-damaged = Não deu para ler seus jogos em andamento, então siga com jogos novos. O arquivo state.json está vazio ou danificado. Uma cópia ficou salva como state-damaged.json.
state-key = Não deu para ler um item salvo, mas você pode continuar jogando. É “{ $key }”, em state.json. Uma cópia do arquivo ficou salva como state-damaged.json.
state-game = Não deu para ler um jogo em andamento, então siga com um novo. Uma cópia de state.json, com o registro desse jogo, ficou salva como state-damaged.json.
files-are-utf8 = Os arquivos do app são em UTF-8: se editar um, salve-o assim.

## When the app cannot start, or meets a fault

failure-no-display = O Pig-Tac-Toe não abriu porque não encontrou uma tela. Inicie-o em um ambiente gráfico, com DISPLAY ou WAYLAND_DISPLAY definido. --export, --import e --print-settings funcionam sem tela.
failure-display-lost = O Pig-Tac-Toe parou porque perdeu a conexão com o ambiente gráfico. Isso acontece quando o ambiente gráfico falha ou você encerra a sessão. Seus jogos estão salvos: abra o Pig-Tac-Toe de novo para continuar.
failure-library = O Pig-Tac-Toe não abriu porque falta uma biblioteca do sistema. Instale a indicada abaixo com seu gerenciador de pacotes.
failure-graphics = O Pig-Tac-Toe não abriu porque não encontrou recursos gráficos compatíveis. Ele precisa de OpenGL 2: instale ou atualize seu driver de vídeo.
failure-packages = No Debian e no Ubuntu, estes pacotes resolvem: { $packages }.
failure-passing = O Pig-Tac-Toe teve uma falha interna, mas dá para continuar jogando.
failure-bug = O Pig-Tac-Toe parou por causa de uma falha interna. Seus jogos estão salvos: abra-o de novo para continuar. Se acontecer outra vez, por favor, envie o relatório para nós.
failure-detail = Detalhe: { $detail }
failure-report = Este relatório está em { $path }
