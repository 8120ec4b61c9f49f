## Dice codes

code-title = 用骰子码玩一局
code-purpose = 输入骰子码，或粘贴带骰子码的消息，就能用同样的点数练习。
code-paste = 粘贴
code-daily = 这是今天的每日挑战，会算作你的第一次尝试。
code-play-daily = 开始每日挑战
code-none = 这段文字里没有骰子码。骰子码是这样的：16PM-3NQK-8NNR。
code-field = 骰子码
code-play = 玩这一局
code-hint = 骰子码是这样的：16PM-3NQK-8NNR。
code-good = 这局要在 { $turns } 轮内拿到 { $goal } 分。
code-length = 骰子码由 12 个字母和数字组成，这里有 { $length } 个。
code-character = 骰子码里不会有“{ $character }”。
code-mistyped = 这不是骰子码，看看有没有输错。
code-unknown = 这个骰子码输错了，或者需要新版的 Pig-Tac-Toe。

## Settings

settings-goal = 目标
settings-turns = 轮数
settings-goal-name = 目标，输入数字
settings-turns-name = 轮数，输入数字
settings-goal-stays = 目标仍是 { $goal } 分
settings-turns-stay = 仍然是 { $turns } 轮
settings-range = 请输入 { $least } 到 { $most } 的整数。
settings-ambiguous = “{ $typed }”可能是两个不同的数，请只输入数字。
settings-own-die = 掷自己的骰子
settings-coach = 给我的表现评级
settings-mark = 你的棋子
settings-starts = 谁先下
settings-starts-name = 谁先下：{ $choice }
starts-random = 随机
starts-you = 你
starts-opponent = 对手
starts-alternate = 轮流
settings-app = 外观和声音
settings-theme = 主题
theme-system = 系统
theme-light = 浅色
theme-dark = 深色
settings-sound = 声音
settings-motion = 减少动画
settings-language = 语言
settings-size = 大小
size-name = 大小：{ $size }
size-no-room = 这个窗口最大只能用 { $size } 的大小。
settings-bad-zoom = settings.toml 中的 { $key } 必须是 { $least } 到 { $most } 的数。文件里写的是“{ $found }”，所以先使用 { $default }。
language-system = 跟随系统
language-name = 语言：{ $language }
settings-start-now = 立即开始
settings-restore = 恢复默认
settings-done = 完成

## Help and About

help-keys = 按键
help-more = 更多
help-page-name = 玩法：{ $game }
say-help-keys = 这里列出了每个按键的用法。
help-solo-aim = 在轮数用完前达到目标。
help-race-aim = 比别人先达到目标。
help-tictactoe-aim = 把三个棋子连成一线就赢。
help-roll = 想掷几次都可以，2 到 6 都会加分。
help-one = 掷出 1，这一轮结束，本轮得分清零。
help-hold = 存分后这一轮结束，分数就保住了。
help-mark = 轮流在空格里下一子。
help-line = 横着、竖着、斜着连都可以。
help-draw = 下满了还没连成线，就是平局。
help-solo = 只有存下的分才算数。
help-tictactoe = 对手快连成线时，要先堵住。
help-squares = 格子的编号和数字小键盘一样，最上面是 7、8、9。
help-coach-title = 教练
help-coach = 教练只看你的选择，不看手气。他会拿你的选择和完美玩法比，完美玩法就是每次都选最好的。每局结束后，复盘会告诉你哪里可以更好。
help-daily = 每天所有人用的都是同一组点数，而且一定有办法赢。“标准”是完美玩法所用的轮数。只有第一次尝试算成绩。
help-counts-title = 怎样算成绩
help-counts = 认输也算输一局。用了提示、撤销、自己的骰子或骰子码的对局算练习，不计入纪录。朋友之间的对局会记给每个人，提前结束则对谁都不算。
about = 关于
about-folder = 数据文件夹
about-no-folder = 应用没有数据文件夹，所以什么都不会保存。
about-open-folder = 打开数据文件夹
about-licences = 许可证
about-licence-text = 你可以按 MIT 或 Apache-2.0 许可证使用本应用。其中的字体采用 SIL Open Font License。所用的程序库及其许可证列在 THIRD-PARTY.txt 中，每个发行版本都附有该文件。
about-read-licences = 查看许可证
already-open = Pig-Tac-Toe 已经打开了
already-open-text = 你的对局在另一个窗口里。这个窗口可以关闭。

## Questions

give-up-title = 要离开这一局吗？
give-up-counts = 这局会算作输。
give-up-practice = 这局只是练习，你的纪录不会改变。
give-up-daily = 这次每日挑战会算作输。之后再玩就只算练习。
give-up-choice = 如果继续玩，你的选择会从下一局起生效。
give-up = 认输
end-game-title = 要结束这一局吗？
end-game-text = 这局对谁都不算输赢。
end-game = 结束这一局
keep-playing = 继续玩
practice-title = 要把这局改为练习吗？
practice-text = 赢了不计入纪录，输了仍然算输。
practice-hints = 显示提示
practice-undo = 撤销这一步
reset-title = 要重置统计吗？
reset-text = 统计会从零开始。应用会备份你的对局，以后可以再导入。
reset-yes = 重置统计
reset-no = 保留统计
replace-title = 要替换文件吗？
replace-text = { $path } 已存在。
replace-yes = 替换
replace-no = 保留
close-title = 不保存就关闭吗？
close-text = 有些玩完的对局没能保存。想留住它们，请备份到别处。
close-yes = 仍然关闭
close-backup = 保存备份…
