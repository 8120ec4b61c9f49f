## The screen, and its menu

stats-reading = Читаем твои игры…
stats-game-name = Игра
stats-show-name = Показать итоги: { $game }
stats-play = Играть
stats-today = Сегодня
stats-yesterday = Вчера
your-data = Твои данные
export-backup = Экспорт копии…
export-spreadsheet = Экспорт таблицы…
export-own-games = Экспорт только этих игр…
import = Импорт…
reset = Сброс…
games-in-all =
    { $games ->
        [one] Всего { $games } игра
        [few] Всего { $games } игры
        [many] Всего { $games } игр
       *[other] Всего { $games } игры
    }

## The row of records

record-won-at = Победы: { $rules }
record-won-on = Победы: «{ $level }»
record-your-wins = Твои победы
record-part = { $part } из { $games }
record-win-rates = { $share }. У идеальной игры { $perfect } побед.
record-perfect-wins = У идеальной игры { $perfect } побед.
record-turns =
    { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } хода
    }
record-none-at = Пока нет: { $rules }
record-wins-in-a-row = Лучшая серия
record-unbeaten = Без поражений
record-right-now = Сейчас { $games }
record-current-name = Текущая серия: { $games }
record-drawn-and-lost = Ничьих: { $drawn }, поражений: { $lost }
record-flawless = Без ошибок
record-flawless-meaning = Игры, где все ходы верные
record-share = { $share } всех игр
record-open-name = { $record }. Открыть эту игру

## The headings of the table

column-rules = Правила
column-opponent = Соперник
column-played = Игры
column-won = Победы
column-drawn = Ничьи
column-lost = Поражения
column-fastest = Быстрая победа
column-best = Лучший счёт
column-streak = Серия
column-biggest = Рекорд хода

## The list of games

games-title = Игры
games-title-practice = Тренировки
games-empty-solo = Здесь появятся твои игры соло.
games-empty-at = Здесь появятся твои игры соло по правилам «{ $rules }».
games-empty-on = Здесь появятся твои игры на уровне «{ $level }».
games-empty-together = Здесь появятся игры в таком составе.
game-as =
    { $outcome ->
        [won] Победа ({ $mark })
       *[drawn] Ничья ({ $mark })
        [lost] Поражение ({ $mark })
    }

## The legends of the charts and the calendar

symbol-won = Победа
symbol-drawn = Ничья
symbol-lost = Поражение
symbol-under-way = Начата
symbol-played-later = Сыграна позже
chart-recent = Последние { $games }
chart-earlier = Несколько игр

## The chart of grades

trend-better = Ты играешь лучше, чем вначале
trend-worse = Вначале у тебя получалось лучше
trend-name =
    { $trend ->
        [better] Уровень игры: растёт
        [worse] Уровень игры: падает
        [unclear] Уровень игры: без явных перемен
       *[too-few] Уровень игры: пока мало данных
    }
recent-first = Оценка за твою первую игру — «{ $grade }».
recent-all = В { $games } последних играх у тебя только «{ $grade }» и выше.
recent-some = В { $count } из { $games } последних игр у тебя «{ $grade }» или выше.
recent-none = Ни одна из { $games } последних игр не дотянула до «{ $grade }».
grades-scope = На графике — игры соло и игры дня.
grades-name = График твоих оценок, от первой игры до последней.
grades-empty = Сыграй в «Свинью» без помощи, и здесь появится оценка.
grades-none-given = У этих игр нет оценки. Разбор объяснит почему.

## The run of results at tic-tac-toe

results-first =
    { $outcome ->
        [won] Единственная игра закончилась победой.
       *[drawn] Единственная игра закончилась вничью.
        [lost] Единственная игра закончилась поражением.
    }
results-won = У тебя победа в { $count } из { $games } последних игр.
results-drawn = У тебя ничья в { $count } из { $games } последних игр.
results-lost = В { $games } последних играх у тебя нет побед.
results-you-started = Первый ход твой: побед { $won } из { $games }.
results-they-started = Первый ход не твой: побед { $won } из { $games }.
results-name = График: чем закончились последние игры.
results-empty = Сыграй без помощи, и здесь появятся результаты.
results-not-played = В таком составе игр ещё не было: ты, { $names }.
winners-scope = Каждая точка — чья-то победа в гонке.
winners-name = График побед в последних гонках.

## The daily games

days-streak = Дней подряд
days-streak-name = Дней подряд: { $days }
days-play-today = Сыграй сегодня, и будет { $days }.
days-play-tomorrow = Сыграй завтра, и будет { $days }.
days-winnable = Победить можно каждый день.
days-at-par = Не хуже эталона
days-par-meaning = Как при идеальной игре
days-longest = Лучшая серия
days-range = { $first } – { $last }
days-none = Игр пока нет
days-only-practice = Тренировки не в счёт
days-title = Дни
days-level-with-par = Победа, как в эталоне
days-under-par =
    { $turns ->
        [one] Победа на { $turns } ход раньше
        [few] Победа на { $turns } хода раньше
        [many] Победа на { $turns } ходов раньше
       *[other] Победа на { $turns } хода раньше
    }
days-over-par =
    { $turns ->
        [one] Победа на { $turns } ход позже
        [few] Победа на { $turns } хода позже
        [many] Победа на { $turns } ходов позже
       *[other] Победа на { $turns } хода позже
    }

## The calendar

calendar-name = Игры дня, { $month }
calendar-hint = Выбери прошедший день для тренировки.
month-previous-name = Предыдущий месяц
month-next-name = Следующий месяц
day-won = { $date }: победа
day-lost = { $date }: поражение
day-under-way = { $date }: игра начата
day-played-later = { $date }: сыграно позже, для тренировки
day-missed = { $date }: пропуск. Сыграй для тренировки
day-before-first = { $date }: сыграй для тренировки
day-today = { $date }: сегодня, ещё не сыграно

## Dice and luck

dice-button = Кубик честный?
dice-title = Кубик и удача
fair-too-few = Пока мало бросков, чтобы понять, честен ли кубик.
fair-yes =
    { $rolls ->
        [one] Судя по { $rolls } броску, кубик честный.
        [few] Судя по { $rolls } броскам, кубик честный.
        [many] Судя по { $rolls } броскам, кубик честный.
       *[other] Судя по { $rolls } броска, кубик честный.
    }
fair-no = Одна грань выпадает необычно часто или редко. С честным кубиком так тоже бывает.
dice-band = У честного кубика каждый столбик обычно кончается в закрашенной полосе, от { $least } до { $most }.
dice-chart-name = График: как часто выпадала каждая грань.
luck-even = В игре «{ $rules }» везения и невезения у тебя было поровну.
luck-good =
    { $wins ->
        [one] В игре «{ $rules }» удача подарила тебе примерно { $wins } победу.
        [few] В игре «{ $rules }» удача подарила тебе примерно { $wins } победы.
        [many] В игре «{ $rules }» удача подарила тебе примерно { $wins } побед.
       *[other] В игре «{ $rules }» удача подарила тебе примерно { $wins } победы.
    }
luck-bad =
    { $wins ->
        [one] В игре «{ $rules }» невезение отняло у тебя примерно { $wins } победу.
        [few] В игре «{ $rules }» невезение отняло у тебя примерно { $wins } победы.
        [many] В игре «{ $rules }» невезение отняло у тебя примерно { $wins } побед.
       *[other] В игре «{ $rules }» невезение отняло у тебя примерно { $wins } победы.
    }
wins-chart = Ходов до победы в игре «{ $rules }»
