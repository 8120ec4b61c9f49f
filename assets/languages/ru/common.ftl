### Russian. The player is "ты", in present-tense or impersonal wording, so that no gender shows.
### Roll: бросить (бросок). Hold: забрать. Turn: ход. Goal: цель. Pace: норма.
### A date ends in "г.", so no full stop follows one.

## Numbers and punctuation

sentence = { $text }.
join-sentences = { $first } { $second }
join-items = { $first }, { $second }
percent = { $number } %
percent-under = менее { $percent }
percent-over = более { $percent }

## The top bar, and what has a key

tab-pig = Свинья
tab-race = Гонка
tab-tictactoe = Крестики-нолики
tab-stats = Итоги
tab-learn = Уроки
mode-solo = Соло
mode-daily = Игра дня
tabs-name = Экраны
not-saving = Не сохраняется
mute = Без звука
help = Справка
settings = Настройки
roll = Бросить
hold = Забрать
new-game = Новая игра
back-to-game = К игре
hints = Подсказки
undo = Отменить
review = Разбор
back = Назад
close = Закрыть
cancel = Отмена
practice = Тренировка
next = Дальше
previous = Шаг назад
following = Шаг вперёд
key-digits = Занять клетку или ввести бросок
key-next = Следующий вопрос
key-hints = Включить или убрать подсказки
key-previous = Шаг назад в разборе
key-following = Шаг вперёд в разборе
key-help = Правила и клавиши
key-back = Закрыть или вернуться
key-zoom-in = Крупнее
key-zoom-out = Мельче
key-zoom-reset = Обычный размер
key-name = { $keys }: { $action }
key-range = { $first }–{ $last }
key-ctrl = Ctrl
key-escape = Esc
key-enter = Enter
key-space = Пробел
key-plus = плюс
key-minus = минус
key-left = Стрелка влево
key-right = Стрелка вправо

## Results and announcements

result-won = Победа!
result-drawn = Ничья
result-lost = Поражение
figure = { $label }: { $value }
say-hints-on = Подсказки включены.
say-hints-off = Подсказки выключены.
say-settings-open = Настройки открыты.
say-settings-closed = Настройки закрыты.

## Notices

notice-name = Сообщение
notice-dismiss = Закрыть сообщение
notice-read = Подробнее
notice-more =
    { $count ->
        [one] Ещё { $count } сообщение
        [few] Ещё { $count } сообщения
        [many] Ещё { $count } сообщений
       *[other] Ещё { $count } сообщения
    }
