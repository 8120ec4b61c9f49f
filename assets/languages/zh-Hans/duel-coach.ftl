## The duel: the review

duel-review-ending = 结果
duel-review-best = 最佳存分
duel-review-you-gave-up = 你认输了
duel-review-held = 第 { $turn } 轮：{ $name }存了 { $total } 分
duel-review-rolled = 第 { $turn } 轮：{ $name }到 { $total } 分还接着掷
duel-review-none = 第 { $turn } 轮：{ $name }不用做选择
duel-review-gave-up = 第 { $turn } 轮：{ $name }认输了
duel-review-you-needed = 你还差 { $points } 分。
duel-review-name-needed = { $name }还差 { $points } 分。
duel-review-you-need = 你还差
duel-review-computers-chances = 电脑掷骰的胜率是 { $roll }，存分的胜率是 { $hold }。
duel-review-chart = { $name }的胜率变化
duel-review-start = 开局时是 { $chance }。
duel-review-gained = 对手的失误：{ $points } 个百分点。
duel-review-after-name = 第 { $turn } 轮（{ $name }）后：{ $chance }。

## The review of a race of three or more

race-review-ended = 这一局的目标是 { $goal } 分，在第 { $round } 轮结束。
race-review-name-left = { $name }中途退出了。
race-review-left = 退出
race-review-score = 总分
race-review-scores = 最后比分

## The duel: Learn

learn-duel-rule = 先跟紧，再冲刺
learn-duel-usual = 到 { $total } 分就存。
learn-duel-pace = 每落后满 { $points } 分，这个数就加 1；每领先满 { $points } 分，就减 1。
learn-duel-end = 只要有一方离目标不超过 { $points } 分，就一直掷到目标为止。
learn-duel-worth = 在 { $goal } 分的对决中，对上最强玩法的胜率
learn-duel-credit = 改编自 Neller 和 Presser 的“Practical Play of the Dice Game Pig”。
drill-duel-name = 题目：还差 { $needed } 分，对手还差 { $theirs } 分，{ $total } 分未存
drill-duel-rival-needs = 对手还差

## The race: Stats

record-going-first = 先手胜局
record-going-second = 后手胜局
record-going-later = 非先手胜局
record-name-won = { $name }获胜
record-no-race = 还没有玩过
grades-duel-scope = 图中是你和各级电脑一对一的对局。
grades-duel-empty = 不靠帮助和电脑一对一玩完一局，就能在这里看到评级。
