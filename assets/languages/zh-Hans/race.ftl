## The race: the scoreboard

mode-race = 赛跑
guest = 客人
guest-number = 客人{ $number }
race-your-turn = 该你了
race-name-turn = 该{ $name }了
race-turn-name = 轮到：{ $name }
race-over = 比赛结束
race-first-to = 先到 { $goal } 分
race-goal-menu-name = 目标：{ $goal }
race-goal-line = 玩到 { $goal } 分
race-goal-custom = 其他目标…

## The race: under the die

race-aim = 先到 { $goal } 分就赢
race-you-open = 你先掷。
race-computer-opens = 电脑先掷。
race-name-opens = { $name }先掷。
race-start = 开始
race-held = 存了 { $points } 分
race-computer-bust = 它掷出了 1！
race-goes-on = 比赛继续
race-you-roll = 现在该你掷了。
race-computer-rolls = 现在该电脑掷了。
race-name-rolls = 现在该{ $name }掷了。
race-skip = 点一下骰子就能跳过。

## The race: the lanes

race-round = 第 { $round } 轮
lane-name = { $name }的跑道：{ $score } 分
lane-rolling = 正在掷
lane-lost = 掷出 1，丢了 { $points } 分
lane-lost-nothing = 掷出了 1
lane-left = 已退出
lane-won = 获胜
race-today = 今天：{ $wins }
race-name-and-number = { $name } { $number }
race-next-goal = 下一场比赛玩到 { $goal } 分。
race-next-racers = 勾选的选手参加下一场比赛。

## A race of two: hints

duel-hold-now = 现在存分。
duel-rule-level = 窍门：比分接近，到 { $total } 分就存。
duel-rule-behind = 窍门：你落后 { $gap } 分，到 { $total } 分再存。
duel-rule-ahead = 窍门：你领先 { $gap } 分，到 { $total } 分就存。
duel-rule-end = 窍门：有一方离目标不超过 { $points } 分，一直掷到目标为止。
duel-hints-wait = 轮到你时会再有提示。
duel-assumes-perfect = 胜率按双方都用完美玩法来算。

## The race: results

race-name-wins = { $name }赢了！
race-ending = 第 { $round } 轮结束，比分 { $winning } 比 { $losing }。
race-ending-round = 比赛在第 { $round } 轮结束。
duel-won = { $score } 比 { $theirs } 获胜
duel-lost = { $score } 比 { $theirs } 落败
no-grade-friends = 朋友之间的比赛不评分。

## The race: choosing the racers

who-is-racing = 谁来比赛？
racers-room = 勾选参加比赛的选手，最多 { $most } 位。
racers-room-next = 勾选参加下一场比赛的选手，最多 { $most } 位。
racers-too-few = 一个人没法比赛，再勾选一位吧。
racers-full = 人满了。取消一位才能再加。
racers-perfect-alone = { $name }只能一对一比赛。
racers-people = 玩家
racers-computers = 电脑
racers-with-name = 和{ $name }比赛
racers-always-name = { $name }每场都参加
racers-add-guest = 添加客人
race-holds-at = 到 { $total } 分就存
race-makes-no-mistakes = 从不失误
racers-must-go = 有人要先走吗？
leave-race = 退出比赛
leave-race-name = 退出比赛：{ $name }
leave-race-title = 要退出这场比赛吗？
leave-race-text = { $name }退出这场比赛，算作输。其他人继续玩。

## The race: Settings and Help

settings-race-goal-name = 赛跑的目标
settings-race-goal-field-name = 赛跑的目标，输入数字
help-race = 两到六位选手轮流掷骰，谁先存够目标分数，谁就赢。
help-racers = 点“谁来比赛？”可以选择玩家、客人和电脑。大家用同样的按键。按“掷骰”或“存分”可以跳过电脑这一轮的过程。

## The race: announcements

say-racers = 选手：{ $names }。
say-press-start = 准备好了就按“开始”。
say-left-race = { $name }退出了比赛。
say-computer-held = 电脑掷出 { $faces }，存了 { $points } 分。
say-computer-bust = 电脑掷出 { $faces }，丢了 { $points } 分。
say-computer-bust-at-once = 电脑一掷就是 1。
