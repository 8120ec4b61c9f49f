## The duel: the review

duel-review-ending = Итог
duel-review-best = Идеал
duel-review-you-gave-up = Ты сдаёшься
duel-review-held = Ход { $turn }: { $name } забирает { $total }
duel-review-rolled = Ход { $turn }: на кону { $total }, { $name } бросает
duel-review-none = Ход { $turn }, { $name }: выбора не было
duel-review-gave-up = Ход { $turn }: { $name } сдаётся
duel-review-you-needed = Тебе оставалось { $points }.
duel-review-name-needed = { $name }: оставалось { $points }.
duel-review-you-need = нужно тебе
duel-review-computers-chances = Шанс компьютера — { $roll }, если бросить, и { $hold }, если забрать.
duel-review-chart = { $name }: шанс на победу
duel-review-start = В начале он был { $chance }.
duel-review-gained = Ошибки соперника: { $points } процентного пункта.
duel-review-after-name = После хода { $turn } ({ $name }): { $chance }.

## The review of a race of three or more

race-review-ended = Гонка до { $goal } закончилась на { $round }-м ходу.
race-review-name-left = { $name } выходит из гонки.
race-review-left = Выход
race-review-score = Счёт
race-review-scores = Итоговый счёт

## The duel: Learn

learn-duel-rule = Не отставай, а в конце — рывок
learn-duel-usual = Забирай на { $total }.
learn-duel-pace = Прибавь 1 за каждые полные { $points } очков отставания. Отними 1 за каждые { $points } очков отрыва.
learn-duel-end = Как только кому-то осталось { $points } или меньше, бросай до цели.
learn-duel-worth = Шанс выиграть дуэль до { $goal } против самой сильной игры
learn-duel-credit = По статье «Practical Play of the Dice Game Pig» (Neller, Presser).
drill-duel-name = Вопрос: нужно { $needed }, сопернику нужно { $theirs }, на кону { $total }
drill-duel-rival-needs = нужно сопернику

## The race: Stats

record-going-first = Победы с 1-м ходом
record-going-second = Победы со 2-м ходом
record-going-later = Победы без 1-го хода
record-name-won = Победа: { $name }
record-no-race = Таких пока нет
grades-duel-scope = На графике — твои гонки один на один с компьютером на всех уровнях.
grades-duel-empty = Сыграй гонку один на один с компьютером без помощи, и здесь появится оценка.
