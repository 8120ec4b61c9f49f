who-is-playing = 谁来玩？
player-stand-in = 玩家 { $number }
player-button = 玩家：{ $name }
play-as = 用 { $name } 来玩
say-player = 现在是 { $name } 在玩。
add-player = 添加玩家
edit-players = 改名或移除

add-player-text = 每位玩家都有自己的对局、统计和每日挑战。
own-name-field = 你的名字
new-name-field = 新玩家的名字
name-field = 名字
add = 添加
say-player-added = { $name } 现在可以玩了。
name-empty = 请先输入名字。
name-too-long = 名字太长了，最多 { $most } 个字。
name-unprintable = 名字里有看不见的符号，请重新输入。
name-taken = 已经有人叫这个名字了，请换一个。
rename = 改名
rename-player = 给 { $name } 改名
remove = 移除
remove-player = 移除 { $name }
remove-title = 要移除 { $name } 吗？
remove-text = 对局会另外存放，不会删除。之后可以撤销。
first-player-stays = 第一位玩家不能移除。
removed-players = 已移除的玩家
bring-back = 恢复
bring-back-player = 恢复 { $name }

player-removed = 已移除 { $name }。
player-not-removed = { $name } 还有没保存的对局，请先切换到 { $name } 导出备份。
players-too-many = 最多只能有 { $most } 位玩家，请先移除一位。
players-left-out = 最多只能有 { $most } 位玩家，所以没有列出：{ $names }。
players-unread = 找不到其他玩家，请检查数据文件夹里的“players”文件夹。
settings-bad-name = settings.toml 里的名字不能用，请选择“改名”重新设置。名字要有 1 到 { $most } 个字，文件要存为 UTF-8。文件里写的是“{ $found }”。
settings-bad-colour = settings.toml 中的 player.colour 必须是 1 到 { $most } 的整数。文件里写的是“{ $found }”，所以先由应用选一种颜色。

games-of-player = { $name } 的对局
dialog-export-player = 导出 { $name } 的对局
reset-title-player = 要重置 { $name } 的统计吗？
close-text-player = { $name } 有些玩完的对局没能保存。想留住它们，请备份到别处。
done-for-player = { $name }：{ $done }

others-title = 其他人的成绩
other-won = 赢了，用了 { $turns } 轮
other-lost = 输了，得 { $score } 分
other-not-finished = 还没有结果
other-unreadable = 结果未知
other-result = { $name }：{ $result }

player-wins = { $name } 赢了
player-to-move = 轮到 { $name }
player-starts = { $name } 先来。
player-took = { $name } 下了 { $square } 号格。
player-sides = { $x } 执 X，{ $o } 执 O。
player-gave-up = { $name } 认输了。
move-by-player = 第 { $number } 步：{ $name } 下了 { $square } 号格
