## Dice codes

code-title = Игра по коду бросков
code-purpose = Введи код или вставь сообщение с ним. Получится тренировка с теми же бросками.
code-paste = Вставить
code-daily = Это сегодняшняя игра дня. Она засчитается как первая попытка.
code-play-daily = Начать игру дня
code-none = В этом тексте нет кода бросков. Код выглядит так: 16PM-3NQK-8NNR.
code-field = Код бросков
code-play = Играть по коду
code-hint = Код выглядит так: 16PM-3NQK-8NNR.
code-good =
    { $turns ->
        [one] В этой игре нужно набрать { $goal } за { $turns } ход.
        [few] В этой игре нужно набрать { $goal } за { $turns } хода.
        [many] В этой игре нужно набрать { $goal } за { $turns } ходов.
       *[other] В этой игре нужно набрать { $goal } за { $turns } хода.
    }
code-length = В коде должно быть 12 букв и цифр, а тут { $length }.
code-character = В коде не бывает знака «{ $character }».
code-mistyped = Это не код бросков. Проверь, нет ли опечатки.
code-unknown = В коде опечатка, или для него нужна более новая версия Pig-Tac-Toe.

## Settings

settings-goal = Цель
settings-turns = Ходы
settings-goal-name = Цель, числом
settings-turns-name = Ходы, числом
settings-goal-stays = Цель по-прежнему { $goal }
settings-turns-stay =
    { $turns ->
        [one] У тебя по-прежнему { $turns } ход
        [few] У тебя по-прежнему { $turns } хода
        [many] У тебя по-прежнему { $turns } ходов
       *[other] У тебя по-прежнему { $turns } хода
    }
settings-range = Введи целое число от { $least } до { $most }.
settings-ambiguous = «{ $typed }» можно понять по-разному. Введи только цифры.
settings-own-die = Бросать свой кубик
settings-coach = Оценивать мою игру
settings-mark = Твой знак
settings-starts = Кто начинает
settings-starts-name = Кто начинает: { $choice }
starts-random = По жребию
starts-you = Ты
starts-opponent = Соперник
starts-alternate = По очереди
settings-app = Вид и звук
settings-theme = Тема
theme-system = Авто
theme-light = Светлая
theme-dark = Тёмная
settings-sound = Звук
settings-motion = Меньше анимации
settings-language = Язык
settings-size = Размер
size-name = Размер: { $size }
size-no-room = В этом окне хватает места только для размера { $size }.
settings-bad-zoom = В settings.toml для { $key } нужно число от { $least } до { $most }. В файле стоит «{ $found }», поэтому пока действует { $default }.
language-system = Как в системе
language-name = Язык: { $language }
settings-start-now = Начать
settings-restore = По умолчанию
settings-done = Готово

## Help and About

help-keys = Клавиши
help-more = Ещё
help-page-name = Как играть: { $game }
say-help-keys = На этой странице — клавиши и что они делают.
help-solo-aim = Дойди до цели, пока не кончились ходы.
help-race-aim = Дойди до цели раньше всех.
help-tictactoe-aim = Поставь три своих знака в ряд.
help-roll = Бросай сколько хочешь. От 2 до 6 — это очки.
help-one = Единица кончает ход, и его очки сгорают.
help-hold = Забери очки: ход кончится, а они останутся.
help-mark = По очереди занимайте свободные клетки.
help-line = Ряд идёт вбок, вниз или из угла в угол.
help-draw = Если клетки кончились, а ряда нет, это ничья.
help-solo = Победу приносят только забранные очки.
help-tictactoe = Следи за соперником и вовремя закрывай его ряд.
help-squares = Клетки пронумерованы, как на цифровом блоке: 7, 8 и 9 сверху.
help-coach-title = Тренер
help-coach = Тренер оценивает твои решения, а не везение. Он сравнивает их с идеальной игрой, где каждое решение — лучшее. После игры разбор покажет, что можно сделать лучше.
help-daily = Каждый день у всех одни и те же броски, и с ними всегда можно победить. Эталон — число ходов при идеальной игре. В зачёт идёт только первая попытка.
help-counts-title = Что идёт в зачёт
help-counts = Сдаться — значит проиграть. Игра с подсказками, отменой хода, своим кубиком или кодом бросков — это тренировка, и рекордов она не даёт. Игра с друзьями засчитывается каждому, а если её прервать — никому.
about = Об игре
about-folder = Папка данных
about-no-folder = У программы нет папки данных, поэтому ничего не сохраняется.
about-open-folder = Открыть папку данных
about-licences = Лицензии
about-licence-text = Программой можно пользоваться по лицензии MIT или Apache-2.0. Шрифты распространяются по SIL Open Font License. Использованные библиотеки и их лицензии перечислены в файле THIRD-PARTY.txt, который есть в каждом выпуске.
about-read-licences = Прочитать лицензии
already-open = Игра Pig-Tac-Toe уже открыта
already-open-text = Твои игры — в другом окне. Это окно можно закрыть.

## Questions

give-up-title = Выйти из этой игры?
give-up-counts = Она засчитается как поражение.
give-up-practice = Это лишь тренировка, так что твои рекорды не изменятся.
give-up-daily = Эта игра дня засчитается как поражение. Потом в неё можно будет сыграть только для тренировки.
give-up-choice = Если продолжишь, твой выбор будет действовать со следующей игры.
give-up = Сдаться
end-game-title = Закончить эту игру?
end-game-text = Она никому не засчитается.
end-game = Закончить игру
keep-playing = Играть дальше
practice-title = Перейти к тренировке?
practice-text = Победа не даст рекорда, а поражение всё равно засчитается.
practice-hints = Показать подсказки
practice-undo = Отменить ход
reset-title = Сбросить итоги?
reset-text = Твои итоги начнутся с нуля. Программа сделает резервную копию игр, и их можно будет импортировать обратно.
reset-yes = Сбросить
reset-no = Оставить
replace-title = Заменить файл?
replace-text = Файл { $path } уже есть.
replace-yes = Заменить
replace-no = Оставить
close-title = Закрыть без сохранения?
close-text = Часть законченных игр не удалось сохранить. Чтобы они не пропали, сохрани копию в другом месте.
close-yes = Всё же закрыть
close-backup = Сохранить копию…
