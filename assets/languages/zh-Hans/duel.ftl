## The duel: the scoreboard

mode-duel = 对决
guest = 客人
guest-number = 客人{ $number }
duel-your-turn = 该你了
duel-their-turn = 该对手了
duel-to-go = 还差 { $points } 分
duel-opponent-score-name = 对手：{ $score }
duel-opponent-bar-name = 对手的进度：已存 { $score } 分，未存 { $total } 分，目标 { $goal } 分
duel-opponent-menu-name = 选择对手：{ $opponent }
duel-holds-at = 到 { $total } 分就存
duel-makes-no-mistakes = 从不失误
duel-goal-menu-name = 目标：{ $goal }
duel-goal-line = 玩到 { $goal } 分
duel-goal-custom = 其他目标…

## The duel: under the die

duel-aim = 先到 { $goal } 分就赢
duel-you-open = 你先掷。
duel-computer-opens = 电脑先掷。
duel-name-opens = { $name }先掷。
duel-start = 开始
duel-held = 存了 { $points } 分
duel-computer-bust = 它掷出了 1！
duel-you-roll = 现在该你掷了。
duel-computer-rolls = 现在该电脑掷了。
duel-name-rolls = 现在该{ $name }掷了。
duel-skip = 点一下骰子就能跳过。

## The duel: hints and the chart

duel-round = 第 { $round } 轮
duel-hold-now = 现在存分。
duel-rule-level = 窍门：比分接近，到 { $total } 分就存。
duel-rule-behind = 窍门：你落后 { $gap } 分，到 { $total } 分再存。
duel-rule-ahead = 窍门：你领先 { $gap } 分，到 { $total } 分就存。
duel-rule-end = 窍门：有一方离目标不超过 { $points } 分，一直掷到目标为止。
duel-hints-wait = 轮到你时会再有提示。
duel-assumes-perfect = 胜率按双方都用完美玩法来算。
duel-record = 胜场：{ $won } 比 { $lost }
duel-next = 下一场对决玩到 { $goal } 分。对手：{ $opponent }。

## The duel: results

duel-name-wins = { $name }赢了！
duel-ending = 第 { $round } 轮结束，比分 { $winning } 比 { $losing }。
duel-won = { $score } 比 { $theirs } 获胜
duel-lost = { $score } 比 { $theirs } 落败
no-grade-friends = 朋友之间的对决不评分。

## The duel: dialogs

give-up-side-to-move = 现在轮到谁，就算谁输。
settings-duel-goal-name = 对决的目标
settings-duel-goal-field-name = 对决的目标，输入数字
help-duel = 和电脑或朋友轮流掷骰，轮数不限。谁先存够目标分数，谁就赢。按“掷骰”或“存分”可以跳过电脑这一轮的过程。

## The duel: announcements

say-press-start = 准备好了就按“开始”。
say-duel-scores = { $name }：{ $score } 分，{ $rival }：{ $theirs } 分。
say-computer-held = 电脑掷出 { $faces }，存了 { $points } 分。
say-computer-bust = 电脑掷出 { $faces }，丢了 { $points } 分。
say-computer-bust-at-once = 电脑一掷就是 1。
