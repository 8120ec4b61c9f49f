## The page Everyone in Stats. A name can be anybody’s, so no word may depend on its gender.

stats-everyone = 大家
standings-reading = 正在读取大家的对局…
week-leads = 本周每日挑战，{ $name } 领先
week-two-lead = 本周 { $first } 和 { $second } 并列第一
week-several-lead = 本周有几个人并列第一
week-lead-hidden = 玩完今天的一局，就能看到谁领先
week-no-stars-yet = 本周还没有人得到星星
week-won = { $name } 赢了这一周
week-two-won = 这一周 { $first } 和 { $second } 并列第一
week-several-won = 这一周有几个人并列第一
week-no-stars = 这一周没有人得到星星
week-previous-name = 上一周
week-next-name = 下一周
week-stars = 星星
week-lost = 输了
week-played = 已玩
week-unreadable = 无法读取这些对局。
week-hidden = 玩完今天的挑战，就能看到今天的星星。
stars-meaning = 赢了得一颗星，当天赢得最快的得两颗。
stars-name = { $name } 的星星：{ $stars }
stars-count = { $stars } 颗星
races-together = 一起赛跑
races-name = { $name } 的赛跑：{ $result }
bests-title = 单人最好成绩
bests-name = { $name } 的最好成绩：{ $result }
bests-played = 玩了 { $played } 局
standing-wins = { $played } 局赢了 { $won } 局
standing-not-played = 没有玩
standing-no-races = 还没有赛跑过
standing-no-solo = 还没有单人对局
standing-unknown = 结果未知
named-result = { $name }：{ $result }

## How everyone did in one daily game.

ranking = 排名
ranking-all = 大家的成绩
ranking-of = { $date }的排名
ranking-first-tries = 这里只算第一次。
ranking-won = 赢了，用了 { $turns } 轮
ranking-lost = 输了，得 { $score } 分
ranking-fastest = 最快
ranking-place = 第 { $place } 名
ranking-play-now = 现在玩

## The tooltip of a card of “Who is playing?”.

card-played = 已经玩了今天的挑战。
card-stars = 本周到昨天的星星：{ $stars }
card-stars-unknown = 无法读取对局，星星数未知。
card-crown = 上周星星最多。

## A button on a result, after three or more wins in a row. It has both parts if there is room.

next-opponent-wins = 连赢 { $wins } 局！
next-opponent = 试试“{ $opponent }”
best-no-win = 还没赢过
