## The race: the scoreboard

mode-race = Гонка
guest = Гость
guest-number = Гость { $number }
race-your-turn = Твой ход
race-name-turn = Ходит { $name }
race-turn-name = Ходит: { $name }
race-over = Гонка окончена
race-first-to = Гонка до { $goal }
race-goal-menu-name = Цель: { $goal }
race-goal-line = Играть до { $goal }
race-goal-custom = Другая цель…

## The race: under the die

race-aim = Кто первым наберёт { $goal }?
race-you-open = Начинаешь ты.
race-computer-opens = Начинает компьютер.
race-name-opens = Начинает { $name }.
race-start = Поехали
race-held = Забрано { $points }
race-computer-bust = У него единица!
race-goes-on = Играем дальше
race-you-roll = Теперь бросаешь ты.
race-computer-rolls = Теперь бросает компьютер.
race-name-rolls = Теперь бросает { $name }.
race-skip = Нажми на кубик, чтобы не ждать.

## The race: the lanes

race-round = Ход { $round }
lane-name =
    { $score ->
        [one] Дорожка, { $name }: { $score } очко
        [few] Дорожка, { $name }: { $score } очка
        [many] Дорожка, { $name }: { $score } очков
       *[other] Дорожка, { $name }: { $score } очка
    }
lane-rolling = Бросает
lane-lost = Сгорело { $points }
lane-lost-nothing = Выпала единица
lane-left = Вне гонки
lane-won = Победа
race-today = Сегодня: { $wins }
race-name-and-number = { $name } — { $number }
race-next-goal = Следующая гонка — до { $goal }.
race-next-racers = Те, кто отмечен, будут в следующей гонке.

## A race of two: hints

duel-hold-now = Пора забирать.
duel-rule-level = Простое правило: счёт почти равный, забирай на { $total }.
duel-rule-behind = Простое правило: ты отстаёшь на { $gap }, забирай на { $total }.
duel-rule-ahead = Простое правило: ты впереди на { $gap }, забирай на { $total }.
duel-rule-end = Простое правило: кому-то осталось { $points } или меньше, бросай до цели.
duel-hints-wait = Подсказки вернутся в твой ход.
duel-assumes-perfect = Шансы даны для идеальной игры обеих сторон.

## The race: results

race-name-wins = Побеждает { $name }!
race-ending = Итог — { $winning }:{ $losing } на { $round }-м ходу.
race-ending-round = Гонка закончилась на { $round }-м ходу.
duel-won = Победа { $score }:{ $theirs }
duel-lost = Поражение { $score }:{ $theirs }
no-grade-friends = За гонку с друзьями оценка не ставится.

## The race: choosing the racers

who-is-racing = Кто участвует?
racers-room = Отметь, кто участвует. Всего мест: { $most }.
racers-room-next = Отметь, кто будет в следующей гонке. Всего мест: { $most }.
racers-too-few = Нужен соперник. Отметь ещё кого-нибудь.
racers-full = Мест больше нет. Сними галочку, чтобы освободить место.
racers-perfect-alone = { $name } играет только один на один.
racers-people = Люди
racers-computers = Компьютер
racers-with-name = Участвует { $name }
racers-always-name = { $name } участвует всегда
racers-add-guest = Добавить гостя
race-holds-at = Забирает, набрав { $total }
race-makes-no-mistakes = Не ошибается
racers-must-go = Кому-то пора уходить?
leave-race = Выйти из гонки
leave-race-name = Выйти из гонки: { $name }
leave-race-title = Выйти из этой гонки?
leave-race-text = { $name } выходит из этой гонки и проигрывает её. Остальные играют дальше.

## The race: Settings and Help

settings-race-goal-name = Цель гонки
settings-race-goal-field-name = Цель гонки, числом
help-race = Играют от двух до шести участников, по очереди. Побеждает тот, кто первым заберёт нужные очки.
help-racers = Нажми «Кто участвует?», чтобы выбрать игроков, гостей и компьютер. Клавиши у всех одни и те же. «Бросить» или «Забрать» проматывает ход компьютера.

## The race: announcements

say-racers = Участвуют: { $names }.
say-press-start = Нажми «Поехали», чтобы начать.
say-left-race = { $name } выходит из гонки.
say-computer-held = Компьютер выбросил { $faces } и забрал { $points }.
say-computer-bust = Компьютер выбросил { $faces } и потерял { $points }.
say-computer-bust-at-once = У компьютера сразу выпала единица.
