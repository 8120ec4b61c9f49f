## The duel: the scoreboard

mode-duel = Дуэль
guest = Гость
guest-number = Гость { $number }
duel-your-turn = Твой ход
duel-their-turn = Сейчас ходит
duel-to-go = Ещё { $points }
duel-opponent-score-name = Соперник: { $score }
duel-opponent-bar-name = Путь соперника к цели: забрано { $score }, на кону { $total }, цель — { $goal }
duel-opponent-menu-name = Выбор соперника: { $opponent }
duel-holds-at = Забирает, набрав { $total }
duel-makes-no-mistakes = Не ошибается
duel-goal-menu-name = Цель: { $goal }
duel-goal-line = Играть до { $goal }
duel-goal-custom = Другая цель…

## The duel: under the die

duel-aim = Кто первым наберёт { $goal }?
duel-you-open = Начинаешь ты.
duel-computer-opens = Начинает компьютер.
duel-name-opens = Начинает { $name }.
duel-start = Поехали
duel-held = Забрано { $points }
duel-computer-bust = У него единица!
duel-you-roll = Теперь бросаешь ты.
duel-computer-rolls = Теперь бросает компьютер.
duel-name-rolls = Теперь бросает { $name }.
duel-skip = Нажми на кубик, чтобы не ждать.

## The duel: hints and the chart

duel-round = Ход { $round }
duel-hold-now = Пора забирать.
duel-rule-level = Простое правило: счёт почти равный, забирай на { $total }.
duel-rule-behind = Простое правило: ты отстаёшь на { $gap }, забирай на { $total }.
duel-rule-ahead = Простое правило: ты впереди на { $gap }, забирай на { $total }.
duel-rule-end = Простое правило: кому-то осталось { $points } или меньше, бросай до цели.
duel-hints-wait = Подсказки вернутся в твой ход.
duel-assumes-perfect = Шансы даны для идеальной игры обеих сторон.
duel-record = Счёт побед — { $won }:{ $lost }
duel-next = Следующая дуэль — до { $goal }. Соперник: { $opponent }.

## The duel: results

duel-name-wins = Побеждает { $name }!
duel-ending = Итог — { $winning }:{ $losing } на { $round }-м ходу.
duel-won = Победа { $score }:{ $theirs }
duel-lost = Поражение { $score }:{ $theirs }
no-grade-friends = За дуэль с другом оценка не ставится.

## The duel: dialogs

give-up-side-to-move = Поражение засчитается тому, чей сейчас ход.
settings-duel-goal-name = Цель дуэли
settings-duel-goal-field-name = Цель дуэли, числом
help-duel = Ходи по очереди с компьютером или другом, число ходов не ограничено. Побеждает тот, кто первым заберёт нужные очки. «Бросить» или «Забрать» проматывает ход компьютера.

## The duel: announcements

say-press-start = Нажми «Поехали», чтобы начать.
say-duel-scores = { $name }: { $score }. { $rival }: { $theirs }.
say-computer-held = Компьютер выбросил { $faces } и забрал { $points }.
say-computer-bust = Компьютер выбросил { $faces } и потерял { $points }.
say-computer-bust-at-once = У компьютера сразу выпала единица.
