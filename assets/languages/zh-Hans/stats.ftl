## The screen, and its menu

stats-reading = 正在读取你的对局…
stats-game-name = 游戏
stats-show-name = 显示{ $game }的统计
stats-play = 开始玩
stats-today = 今天
stats-yesterday = 昨天
your-data = 你的数据
export-backup = 导出备份…
export-spreadsheet = 导出表格…
export-own-games = 只导出这些…
import = 导入…
reset = 重置…
games-in-all = 共 { $games } 局

## The row of records

record-won-at = { $rules }的胜局
record-won-on = 对“{ $level }”的胜局
record-your-wins = 你的胜局
record-part = { $part } / { $games }
record-win-rates = 胜率 { $share }，完美玩法是 { $perfect }。
record-perfect-wins = 完美玩法的胜率是 { $perfect }。
record-turns = { $turns } 轮
record-none-at = { $rules }还没有纪录
record-wins-in-a-row = 最长连胜
record-unbeaten = 最长不败
record-right-now = 目前 { $games } 局
record-current-name = 目前连续：{ $games } 局
record-drawn-and-lost = 平 { $drawn } 局，输 { $lost } 局
record-flawless = 没有失误
record-flawless-meaning = 每一步都下对的局数
record-share = 占 { $share }
record-open-name = { $record }。打开那一局

## The headings of the table

column-rules = 规则
column-opponent = 对手
column-played = 局数
column-won = 获胜
column-drawn = 平局
column-lost = 落败
column-fastest = 最快获胜
column-best = 最高分
column-streak = 最长连胜
column-biggest = 单轮最高

## The list of games

games-title = 对局
games-title-practice = 练习局
games-empty-solo = 你的单人对局会列在这里。
games-empty-at = 你的单人对局（{ $rules }）会列在这里。
games-empty-on = 你对“{ $level }”的对局会列在这里。
games-empty-together = 你们之间的对局会列在这里。
game-as =
    { $outcome ->
        [won] 执 { $mark } 获胜
       *[drawn] 执 { $mark } 打平
        [lost] 执 { $mark } 落败
    }

## The legends of the charts and the calendar

symbol-won = 赢了
symbol-drawn = 平局
symbol-lost = 输了
symbol-under-way = 进行中
symbol-played-later = 后来补玩
chart-recent = 最近 { $games } 局
chart-earlier = 多局合在一起

## The chart of grades

trend-better = 你比刚开始时玩得更好了
trend-worse = 你刚开始时玩得更好
trend-name =
    { $trend ->
        [better] 趋势：进步
        [worse] 趋势：退步
        [unclear] 趋势：没有明显变化
       *[too-few] 趋势：局数太少
    }
recent-first = 你第一局的评级是“{ $grade }”。
recent-all = 最近 { $games } 局全都达到了“{ $grade }”或更好。
recent-some = 最近 { $games } 局里，有 { $count } 局达到了“{ $grade }”或更好。
recent-none = 最近 { $games } 局都还没达到“{ $grade }”。
grades-scope = 图中是你的单人对局和每日挑战。
grades-name = 你的评级图，从第一局到最近一局。
grades-empty = 不靠帮助玩完一局小猪骰子，就能在这里看到评级。
grades-none-given = 这些对局没有评级，看看复盘就知道了。

## The run of results at tic-tac-toe

results-first =
    { $outcome ->
        [won] 只玩过一局，你赢了。
       *[drawn] 只玩过一局，是平局。
        [lost] 只玩过一局，你输了。
    }
results-won = 最近 { $games } 局里，你赢了 { $count } 局。
results-drawn = 最近 { $games } 局里，你打平了 { $count } 局。
results-lost = 最近 { $games } 局你都没有赢。
results-you-started = 先手共 { $games } 局，赢了 { $won } 局。
results-they-started = 后手共 { $games } 局，赢了 { $won } 局。
results-name = 最近对局的结果图。
results-empty = 不用提示和撤销，下完一局，就能在这里看到结果。
results-not-played = 你还没有只和 { $names } 玩过。
winners-scope = 每个点表示谁赢了一局。
winners-name = 最近几局谁获胜的图表。

## The daily games

days-streak = 连续玩的天数
days-streak-name = 连续天数：{ $days }
days-play-today = 今天玩一局就是 { $days } 天。
days-play-tomorrow = 明天再玩就是 { $days } 天。
days-winnable = 每天的挑战都能赢。
days-at-par = 达到标准的胜局
days-par-meaning = 和完美玩法一样快
days-longest = 最长连续天数
days-range = { $first } 到 { $last }
days-none = 还没玩过
days-only-practice = 练习不算
days-title = 每日记录
days-level-with-par = 获胜，正好达到标准
days-under-par = 获胜，比标准少 { $turns } 轮
days-over-par = 获胜，比标准多 { $turns } 轮

## The calendar

calendar-name = 每日挑战，{ $month }
calendar-hint = 选一个过去的日子来练习。
month-previous-name = 上个月
month-next-name = 下个月
day-won = { $date }：赢了
day-lost = { $date }：输了
day-under-way = { $date }：进行中
day-played-later = { $date }：后来当作练习玩过
day-missed = { $date }：错过了。可以当作练习来玩
day-before-first = { $date }：可以当作练习来玩
day-today = { $date }：今天，还没玩

## Dice and luck

dice-button = 骰子公平吗？
dice-title = 骰子和运气
fair-too-few = 掷的次数还太少，看不出骰子是否公平。
fair-yes = 掷了 { $rolls } 次，骰子看起来很公平。
fair-no = 有个点数出现得特别多或特别少。公平的骰子偶尔也会这样。
dice-band = 如果骰子公平，每根柱子的顶端通常会落在阴影带里，也就是 { $least } 到 { $most } 之间。
dice-chart-name = 各点数出现次数图。
luck-even = 在“{ $rules }”中，你的好运气和坏运气差不多抵消了。
luck-good = 在“{ $rules }”中，好运气让你多赢了大约 { $wins } 局。
luck-bad = 在“{ $rules }”中，坏运气让你少赢了大约 { $wins } 局。
wins-chart = “{ $rules }”获胜所用轮数
