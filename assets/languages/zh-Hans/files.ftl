## Notices about files

dialog-open = 请在另一个窗口里选择文件，它可能在这个窗口后面。
dialog-export = 导出你的对局
dialog-import = 导入备份
job-export = 正在导出对局…
job-read-backup = 正在读取备份…
job-import = 正在导入对局…
job-reset = 正在重置统计…
transfer-wait = 请稍等

import-title = 要添加这个备份里的对局吗？
import-title-other = 这些是 { $name } 的对局
import-add = 添加对局
import-for-you =
    { $games ->
        [0] 里面的对局你都已经有了。
       *[other] 你会增加 { $games } 局。
    }
import-for-player =
    { $games ->
        [0] { $name } 的对局都已经有了。
       *[other] { $name } 会增加 { $games } 局。
    }
import-new-player-alone = { $name } 是新玩家。
import-new-player = { $name } 是新玩家，带来 { $games } 局。
import-removed-player = { $name } 会增加 { $games } 局，但不会回到名单里。
import-in-part = 备份有一部分无法读取，会被跳过。
import-only-adds = 不会删除任何对局。

## A job is done

done-backup = 备份已保存，里面有所有人的对局和设置。文件在 { $path }。
done-export = 已导出 { $games } 局。文件在 { $path }。
done-import =
    { $added ->
        [0] 备份里没有新的对局。
       *[other] 已从备份添加 { $added } 局。
    }
done-import-in-part = 已添加 { $added } 局，但备份有一部分无法读取，请试试别的备份。
done-import-known = 其中有 { $known } 局这台电脑上已经有了。
done-reset = 统计已重置。想恢复的话，请导入 { $path }。
done-reset-nothing = 没有可重置的对局。

## Saving fails

saved-again = 已恢复正常，全部内容都保存好了。
unsaved-disk-full = 磁盘已满，无法保存，请清理出一些空间。
unsaved-denied = 应用没有保存的权限，请允许它写入数据文件夹。
unsaved-away = 找不到数据文件夹，无法保存，请把文件夹放回原处或接上驱动器。
unsaved-in-use = 文件正被其他程序使用，无法保存，请关闭那个程序。
unsaved-other = 应用无法保存，请检查数据文件夹。
unsaved-tables = 你的对局目前无法保存。可以接着玩，应用会不断重试。
unsaved-history = 玩完的对局目前无法加入历史记录。可以接着玩，应用会不断重试。
unsaved-settings = 你的设置目前无法保存。可以接着玩，应用会不断重试。

## A file cannot be used

no-file-dialog = 选择文件的窗口打不开，请安装 xdg-desktop-portal 或 zenity。也可以在启动 pig-tac-toe 时加上 --export FILE 或 --import FILE。
folder-not-shown = 数据文件夹打不开，请用文件管理器去找。它的位置写在“帮助”的“关于”里。系统消息：{ $message }。
error-already-open = Pig-Tac-Toe 已经打开了，请使用另一个窗口。
error-no-folder = 应用没有可以保存的文件夹，请在启动时用 --data-dir 指定一个。
cause-disk-full = 磁盘已满，请清理出一些空间再试。
cause-denied = 应用无权使用这个文件，请检查它的权限。
cause-read-only = 这个文件是只读的，请允许修改它，或另选一个。
cause-missing = 找不到这个文件或它的文件夹，请检查名称。
cause-away = 文件所在的文件夹或驱动器不见了，请把它放回原处。
cause-in-the-way = 有个文件占用了文件夹的名称，请给那个文件改名。
cause-not-a-file = 这是文件夹或设备，请选择一个文件。
cause-too-large = 文件太大了，请使用不超过 { $megabytes } MB 的文件。
cause-in-use = 文件正被其他程序使用，请在那里关闭后再试。
cause-ending = 文件名的结尾不对，备份请用 .zip，表格请用 .xlsx。
cause-own-history = 应用用这个文件保存你的历史记录，请换一个名称。
cause-no-games = 还没有可以导出的对局，请先玩完一局。
cause-too-many-rows = 对局太多，一张表格放不下，请让文件名以 .csv 结尾，每次导出一位玩家。
cause-other = 无法使用这个文件，请再试一次。系统消息：{ $message }。
import-no-backup = 这个文件不是备份，请选择本应用导出的文件。
import-unreadable = 无法读取这个文件里的对局，请选择别的备份。
import-damaged = 这个备份不完整或已损坏，请重新复制，或选择别的备份。
import-locked = 这个 zip 文件有密码或压缩方式特殊，请解压后重新压缩。
import-several-folders = 这个 zip 文件里有多个数据文件夹，请分别压缩。
import-strangers = 这些是 { $name } 的对局，请先添加这位玩家，再用这个名字导入。
error-read = 无法读取 { $path }。
error-write = 无法写入 { $path }。
error-import = 未能导入 { $path }。
kind-archive = 它是工作簿，或者是不含本应用文件的 zip 压缩包。
kind-json = 它是一整个 JSON 文档，而备份是每行一局。
kind-settings = 它是设置文件。
kind-binary = 备份是 UTF-8 文本，这个文件不是。
kind-table = 它是给表格软件用的 CSV 表格。
kind-text = 它是其他类型的文本。

## Games that cannot be read

lines-damaged = 有 { $count } 行损坏，最先出现在第 { $line } 行。
lines-newer = 有 { $count } 行来自更新版本的应用。
damage-newer = 这条记录来自更新版本的应用。
damage-not-json = 这条记录不是完整的 JSON 对象。
damage-zeros = 这条记录的内容全是零。
damage-too-long = 这条记录超过了 1 MB。
damage-key = 这条记录缺少“{ $key }”，或它的值不对。
damage-unfinished = 其中的对局还没结束。
damage-illegal = 其中的步骤不符合规则。

## The app's own files

history-unread = 无法读取你以前的对局，请检查数据文件夹里的 history.jsonl。应用没有改动这个文件。
history-empty = 你以前的对局不见了，如果有备份，请在“统计”页导入。history.jsonl 是空的。
history-bad-lines = 有些对局无法读取，如果有备份，请在“统计”页导入。history.jsonl 里的内容都没有删除。
history-newer = 有些对局需要新版应用才能查看，请更新应用。history.jsonl 里的内容都没有删除。
history-restored = 历史记录里少了 { $games } 局，应用正在把它们放回去。history.jsonl 之前被删除或替换了。
file-rewritten = 应用重新写入了 { $file }，你可以接着玩。原文件保留为 { $path }。
settings-unread = 无法读取你的设置，请检查数据文件夹里的 settings.toml。目前先使用默认设置。
settings-empty = 你的设置不见了，请在“设置”里重新选择。settings.toml 是空的。
settings-damaged = 无法读取你的设置，请在“设置”里重新选择。settings.toml 已损坏，应用会保留它。
settings-line = 已跳过 settings.toml 的第 { $line } 行，请改正或删除它。它不是设置项，或与别的设置项重复。
settings-stray = 已跳过 settings.toml 中的一项设置，请把它写成 [{ $table }] 下的 { $name }。文件里写的是“{ $found }”。
settings-bad-number = settings.toml 中的 { $key } 必须是 { $least } 到 { $most } 的整数。文件里写的是“{ $found }”，所以先使用 { $default }。
settings-bad-switch = settings.toml 中的 { $key } 必须是 true 或 false。文件里写的是“{ $found }”，所以先使用 { $default }。
settings-bad-word = settings.toml 中 { $key } 的值无法识别，请改正。可以写：{ $words }。文件里写的是“{ $found }”，所以先使用 { $default }。
state-newer = 没玩完的对局无法保存，请更新应用。state.json 来自更新的版本，将保持原样。玩完的对局仍会保存。
state-damaged = 无法读取没玩完的对局，请接着玩新的。state.json 是空的或已损坏。副本保留为 state-damaged.json。
state-key = 有一项保存的内容无法读取，但你可以接着玩。它是 state.json 中的“{ $key }”。文件的副本保留为 state-damaged.json。
state-game = 有一局没玩完的对局无法读取，请接着玩新的一局。state.json 的副本保留为 state-damaged.json，里面有这局的记录。
files-are-utf8 = 应用的文件都是 UTF-8，如果你改了文件，请把它另存为 UTF-8。

## When the app cannot start, or meets a fault

failure-no-display = Pig-Tac-Toe 无法启动，因为找不到显示环境。请从设置了 DISPLAY 或 WAYLAND_DISPLAY 的桌面启动。--export、--import 和 --print-settings 不需要显示环境也能用。
failure-display-lost = Pig-Tac-Toe 与桌面的连接断开了，所以停止了运行。桌面出错或退出时就会这样。你的对局已保存，重新启动就能继续。
failure-library = Pig-Tac-Toe 无法启动，因为缺少一个系统库。请用软件包管理器安装下面列出的库。
failure-graphics = Pig-Tac-Toe 无法启动，因为找不到可用的图形支持。它需要 OpenGL 2，请安装或更新显卡驱动。
failure-packages = 在 Debian 和 Ubuntu 上，安装这些即可：{ $packages }。
failure-passing = Pig-Tac-Toe 遇到了程序错误，但还可以接着玩。
failure-bug = Pig-Tac-Toe 因程序错误停止了运行。你的对局已保存，重新启动就能继续。如果再次出现，请把报告发给我们。
failure-detail = 详情：{ $detail }
failure-report = 这份报告保存在 { $path }
