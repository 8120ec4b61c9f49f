## Pig: trying a choice again

retry-right-roll = 不管掷出几点，接着掷都是对的。
retry-right-hold = 存分是对的。
retry-wrong-roll = 不管掷出几点，当时都是存分更好。
retry-wrong-hold = 当时接着掷更好。
retry-chances = 掷骰胜率 { $roll }，存分胜率 { $hold }。
perfect-play-wins = 完美玩法胜率 { $chance }

## Pig: the coach

grade =
    { $grade ->
        [perfect] 完美
        [excellent] 优秀
       *[good] 良好
        [fair] 一般
        [costly] 待提高
    }
your-play = 你的评级：{ $grade }
review-has-tip = 复盘里有个窍门给你。
no-grade = 没有评级
no-grade-gave-up = 这局没玩完就认输了。
no-grade-retried = 你只重玩了这局的一部分。
no-grade-no-decision = 每轮都是一掷就出 1，你没有机会做选择。
no-grade-sure = 规则已经定了输赢：这个目标几乎一定能达到。
no-grade-hopeless = 规则已经定了输赢：就算每次都选对，也几乎达不到这个目标。
advice-flawless = 你的每个选择都是最好的。
advice-trifles = 你玩得几乎完美。
advice-trifles-add-up = 每轮都没大错，但小失误积少成多。
advice-early = 你在第 { $turn } 轮存分太早了。
advice-early-slight = 你在第 { $turn } 轮存分早了点。
advice-early-often = 你存分太早了，尤其是第 { $turn } 轮。
advice-late = 你在第 { $turn } 轮掷得太多了。
advice-late-slight = 你在第 { $turn } 轮掷得多了点。
advice-late-often = 你掷得太多了，尤其是第 { $turn } 轮。
advice-close-roll = 胜负就在第 { $turn } 轮：当时接着掷只是略好一点。
advice-close-hold = 胜负就在第 { $turn } 轮：当时存分只是略好一点。
advice-close-equal = 胜负就在第 { $turn } 轮：当时两种选择一样好。
advice-won-trifles = 真不错！你没有犯大错。
advice-won-early = 想赢得更多，可以比第 { $turn } 轮再多掷几次。
advice-won-late = 想赢得更多，可以比第 { $turn } 轮早一点存分。
dice-could-win = 用这些点数，完美玩法 { $turns } 轮就能赢。
dice-lose-anyway = 用这些点数，连完美玩法也会输。
dice-quicker = 用这些点数，完美玩法只要 { $turns } 轮。
dice-slower = 你比完美玩法还快，它要用 { $turns } 轮。
dice-only-you-win = 用这些点数完美玩法会输，你却赢了！
dice-lucky = 你这局手气不错。
dice-unlucky = 你这局手气不好。
same-dice-wins = 同样的点数，完美玩法 { $turns } 轮获胜。
same-dice-loses = 同样的点数，完美玩法会输。
rule-sum = 窍门：{ $needed } ÷ { $turns } × 2 = { $total }。
rule-sum-rounded = 窍门：{ $needed } ÷ { $turns } × 2，有小数就进一，得 { $total }。
rule-two-turns = 窍门：最后两轮，一直掷到目标为止。
rule-last-turn = 最后一轮：一直掷到目标为止。
rule-off-roll = 按窍门该存分，但这里再掷一次稍好一点。
rule-off-hold = 按窍门该接着掷，但这里存分稍好一点。

## Pig: the review

review-turn = 轮次
review-rolls = 点数
review-you = 你
review-best = 最佳
did-held = 存了 { $points } 分
did-bust = 掷 1 丢 { $points } 分
did-bust-at-once = 一掷就是 1
did-give-up = 认输
best-hold = 满 { $total } 存分
best-hold-short = 最佳：{ $total }
best-hold-name = 最佳：满 { $total } 分就存分。
flag-early = 太早
flag-early-slight = 稍早
flag-late = 太晚
flag-late-slight = 稍晚
flag-close = 差别很小
decision-held = 第 { $turn } 轮：你存了 { $total } 分
decision-rolled = 第 { $turn } 轮：你到 { $total } 分还接着掷
decision-none = 第 { $turn } 轮：不用做选择
decision-gave-up = 第 { $turn } 轮：你认输了
decision-right = 选对了。
decision-close = 两种选择差不多。
decision-furthest = 你到了 { $total } 分还在掷。
needed-with-turns = 当时还差 { $needed } 分，还剩 { $turns } 轮。
rolling-wins = 掷骰的胜率
holding-wins-label = 存分的胜率
try-again = 从这里重玩
try-again-new-dice = 骰子会重新掷。
chance-chart = 每轮的胜率变化
chance-after-name = 第 { $turn } 轮后：{ $chance }。
review-start = 开局时你的胜率是 { $chance }。
review-luck = 运气：{ $points } 个百分点。
review-mistakes = 失误：{ $points } 个百分点。
say-review = 正在复盘。用左右方向键一步步查看这一局。
