## The page Everyone in Stats. A name can be anybody’s, so no word may depend on its gender.

stats-everyone = Все
standings-reading = Читаем игры всех игроков…
week-leads = { $name } лидирует в играх дня на этой неделе
week-two-lead = На этой неделе пока ничья: { $first } и { $second }
week-several-lead = На этой неделе пока ничья у нескольких игроков
week-lead-hidden = Сыграй игру дня, чтобы узнать, кто впереди
week-no-stars-yet = На этой неделе пока ни у кого нет звёзд
week-won = Неделю выигрывает { $name }
week-two-won = Неделя закончилась вничью: { $first } и { $second }
week-several-won = Неделя закончилась вничью у нескольких игроков
week-no-stars = На той неделе звёзд ни у кого не было
week-previous-name = Предыдущая неделя
week-next-name = Следующая неделя
week-stars = Звёзды
week-lost = Поражение
week-played = сыграно
week-unreadable = Эти игры не удаётся прочитать.
week-hidden = Закончи игру дня, чтобы увидеть сегодняшние звёзды.
stars-meaning = Победа даёт звезду. Самая быстрая победа дня даёт две.
stars-name = Звёзды игрока { $name }: { $stars }
stars-count =
    { $stars ->
        [one] { $stars } звезда
        [few] { $stars } звезды
        [many] { $stars } звёзд
       *[other] { $stars } звезды
    }
races-together = Общие гонки
races-name = Гонки игрока { $name }: { $result }
bests-title = Рекорды в соло
bests-name = Рекорд игрока { $name }: { $result }
bests-played = сыграно: { $played }
standing-wins = побед: { $won } из { $played }
standing-not-played = не сыграно
standing-no-races = гонок пока нет
standing-no-solo = игр в «Соло» нет
standing-unknown = результат неизвестен
named-result = { $name }: { $result }

## How everyone did in one daily game.

ranking = Места
ranking-all = Как сыграли все
ranking-of = Места за { $date }
ranking-first-tries = Здесь считается только первая попытка.
ranking-won =
    { $turns ->
        [one] победа за { $turns } ход
        [few] победа за { $turns } хода
        [many] победа за { $turns } ходов
       *[other] победа за { $turns } хода
    }
ranking-lost =
    { $score ->
        [one] поражение, { $score } очко
        [few] поражение, { $score } очка
        [many] поражение, { $score } очков
       *[other] поражение, { $score } очка
    }
ranking-fastest = Быстрее всех
ranking-place = Место { $place }
ranking-play-now = Сыграть

## The tooltip of a card of “Who is playing?”.

card-played = Игра дня сыграна.
card-stars = Звёзды за эту неделю, не считая сегодня: { $stars }
card-stars-unknown = Звёзды неизвестны: игры не удаётся прочитать.
card-crown = Больше всех звёзд на прошлой неделе.

## A button on a result, after three or more wins in a row. It has both parts if there is room.

next-opponent-wins =
    { $wins ->
        [one] { $wins } победа подряд!
        [few] { $wins } победы подряд!
        [many] { $wins } побед подряд!
       *[other] { $wins } победы подряд!
    }
next-opponent = Попробуй уровень «{ $opponent }»
best-no-win = Побед пока нет
