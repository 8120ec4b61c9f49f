## Pig: trying a choice again

retry-right-roll = Бросать ещё — верный выбор, что бы ни выпало.
retry-right-hold = Забрать — верный выбор.
retry-wrong-roll = Лучше было забрать, что бы ни выпало.
retry-wrong-hold = Лучше было бросить ещё.
retry-chances = Шанс победить: { $roll }, если бросить, и { $hold }, если забрать.
perfect-play-wins = Шанс при идеальной игре: { $chance }

## Pig: the coach

grade =
    { $grade ->
        [perfect] Идеально
        [excellent] Отлично
       *[good] Хорошо
        [fair] Средне
        [costly] Можно лучше
    }
your-play = Оценка: { $grade }
review-has-tip = В разборе для тебя есть совет.
no-grade = Без оценки
no-grade-gave-up = Игра не доиграна до конца.
no-grade-retried = Переиграна только часть игры.
no-grade-no-decision = Каждый ход начинался с единицы, так что выбирать не пришлось.
no-grade-sure = Тут всё решают правила: такую цель почти невозможно упустить.
no-grade-hopeless = Тут всё решают правила: такой цели почти не достичь даже без ошибок.
advice-flawless = Каждый твой выбор был лучшим.
advice-trifles = Это была почти идеальная игра.
advice-trifles-add-up = Крупных ошибок нет, но накопились мелкие.
advice-early = На { $turn }-м ходу забирать было рано.
advice-early-slight = На { $turn }-м ходу забирать было рановато.
advice-early-often = Ты спешишь забрать, особенно на { $turn }-м ходу.
advice-late = На { $turn }-м ходу стоило забрать раньше.
advice-late-slight = На { $turn }-м ходу стоило забрать чуть раньше.
advice-late-often = Ты зря рискуешь, особенно на { $turn }-м ходу.
advice-close-roll = Всё решил { $turn }-й ход: ещё один бросок был чуть-чуть лучше.
advice-close-hold = Всё решил { $turn }-й ход: забрать было лишь чуть-чуть лучше.
advice-close-equal = Всё решил { $turn }-й ход: оба выбора были одинаково хороши.
advice-won-trifles = Молодец! Крупных ошибок не было.
advice-won-early = Чтобы побеждать ещё чаще, бросай дольше, чем на { $turn }-м ходу.
advice-won-late = Чтобы побеждать ещё чаще, забирай раньше, чем на { $turn }-м ходу.
dice-could-win =
    { $turns ->
        [one] С такими бросками идеальный игрок побеждает за { $turns } ход.
        [few] С такими бросками идеальный игрок побеждает за { $turns } хода.
        [many] С такими бросками идеальный игрок побеждает за { $turns } ходов.
       *[other] С такими бросками идеальный игрок побеждает за { $turns } хода.
    }
dice-lose-anyway = С такими бросками проигрывает даже идеальный игрок.
dice-quicker =
    { $turns ->
        [one] С такими бросками идеальному игроку нужен всего { $turns } ход.
        [few] С такими бросками идеальному игроку нужно всего { $turns } хода.
        [many] С такими бросками идеальному игроку нужно всего { $turns } ходов.
       *[other] С такими бросками идеальному игроку нужно всего { $turns } хода.
    }
dice-slower =
    { $turns ->
        [one] Ты быстрее идеального игрока: ему нужен { $turns } ход.
        [few] Ты быстрее идеального игрока: ему нужно { $turns } хода.
        [many] Ты быстрее идеального игрока: ему нужно { $turns } ходов.
       *[other] Ты быстрее идеального игрока: ему нужно { $turns } хода.
    }
dice-only-you-win = С такими бросками идеальный игрок проигрывает, а у тебя победа!
dice-lucky = С кубиком тебе повезло.
dice-unlucky = С кубиком тебе не повезло.
same-dice-wins =
    { $turns ->
        [one] Идеальная игра, те же броски: победа за { $turns } ход.
        [few] Идеальная игра, те же броски: победа за { $turns } хода.
        [many] Идеальная игра, те же броски: победа за { $turns } ходов.
       *[other] Идеальная игра, те же броски: победа за { $turns } хода.
    }
same-dice-loses = Идеальная игра, те же броски: поражение.
rule-sum = Простое правило: { $needed } ÷ { $turns } × 2 = { $total }.
rule-sum-rounded = Простое правило: { $needed } ÷ { $turns } × 2, округляем вверх до { $total }.
rule-two-turns = Простое правило: два последних хода бросай до цели.
rule-last-turn = Последний ход: бросай, пока не дойдёшь до цели.
rule-off-roll = По правилу пора забирать, но здесь чуть лучше бросить ещё.
rule-off-hold = По правилу надо бросать, но здесь чуть лучше забрать.

## Pig: the review

review-turn = Ход
review-rolls = Броски
review-you = Ты
review-best = Идеал
did-held = Забрано { $points }
did-bust = Сгорело { $points }
did-bust-at-once = Сразу 1
did-give-up = Сдано
best-hold = Забрать { $total }
best-hold-short = Идеал: { $total }
best-hold-name = Лучше всего бросать до { $total } и забрать.
flag-early = Рано
flag-early-slight = Рановато
flag-late = Поздно
flag-late-slight = Поздновато
flag-close = Почти равно
decision-held = Ход { $turn }: ты забираешь { $total }
decision-rolled = Ход { $turn }: на кону { $total }, ты бросаешь
decision-none = Ход { $turn }: выбора не было
decision-gave-up = Ход { $turn }: ты сдаёшься
decision-right = Это верно.
decision-close = Оба выбора были почти равны.
decision-furthest = При { $total } на кону ты тоже бросаешь.
needed-with-turns =
    { $turns ->
        [one] Нужно было набрать { $needed } за { $turns } ход.
        [few] Нужно было набрать { $needed } за { $turns } хода.
        [many] Нужно было набрать { $needed } за { $turns } ходов.
       *[other] Нужно было набрать { $needed } за { $turns } хода.
    }
rolling-wins = Бросить: шанс победы
holding-wins-label = Забрать: шанс победы
try-again = Переиграть отсюда
try-again-new-dice = Броски будут новые.
chance-chart = Шанс на победу, ход за ходом
chance-after-name = После хода { $turn }: { $chance }.
review-start = В начале игры — { $chance }.
review-luck = Удача: { $points } процентного пункта.
review-mistakes = Ошибки: { $points } процентного пункта.
say-review = Идёт разбор. Листай игру стрелками влево и вправо.
