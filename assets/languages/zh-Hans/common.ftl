### Simplified Chinese. The player is addressed informally, as 你.
### Roll is 掷 (掷骰 on its own), hold is 存分 (存 before an amount), turn is 轮 and goal is 目标.

## Numbers and punctuation

sentence = { $text }。
join-sentences = { $first }{ $second }
join-items = { $first }、{ $second }
percent = { $number }%
percent-under = 不到 { $percent }
percent-over = 超过 { $percent }

## The top bar, and what has a key

tab-pig = 小猪骰子
tab-race = 小猪赛跑
tab-tictactoe = 井字棋
tab-stats = 统计
tab-learn = 学习
mode-solo = 单人
mode-daily = 每日
tabs-name = 页面
not-saving = 无法保存
mute = 静音
help = 帮助
settings = 设置
roll = 掷骰
hold = 存分
new-game = 新一局
back-to-game = 返回游戏
hints = 提示
undo = 撤销
review = 复盘
back = 返回
close = 关闭
cancel = 取消
practice = 练习
next = 下一题
previous = 上一步
following = 下一步
key-digits = 选格子，或输入点数
key-next = 小测验的下一题
key-hints = 打开或关闭提示
key-previous = 复盘时后退一步
key-following = 复盘时前进一步
key-help = 规则和按键
key-back = 关闭或返回
key-zoom-in = 放大
key-zoom-out = 缩小
key-zoom-reset = 正常大小
key-name = { $keys }：{ $action }
key-range = { $first } 到 { $last }
key-ctrl = Ctrl
key-escape = Esc
key-enter = Enter
key-space = 空格
key-plus = 加号
key-minus = 减号
key-left = 左方向键
key-right = 右方向键

## Results and announcements

result-won = 你赢了！
result-drawn = 平局
result-lost = 你输了
figure = { $label }：{ $value }
say-hints-on = 提示已打开。
say-hints-off = 提示已关闭。
say-settings-open = 设置已打开。
say-settings-closed = 设置已关闭。

## Notices

notice-name = 通知
notice-dismiss = 关闭通知
notice-read = 查看详情
notice-more = 还有 { $count } 条通知
