who-is-playing = Кто играет?
player-stand-in = Игрок { $number }
player-button = Игрок: { $name }
play-as = Играть как { $name }
say-player = Сейчас играет { $name }.
add-player = Добавить игрока
edit-players = Переименовать или убрать

add-player-text = У каждого игрока свои игры, свои итоги и своя игра дня.
own-name-field = Твоё имя
new-name-field = Имя нового игрока
name-field = Имя
add = Добавить
say-player-added = Теперь { $name } может играть.
name-empty = Сначала напиши имя.
name-too-long = Имя слишком длинное. Оставь не больше { $most } букв.
name-unprintable = В имени есть невидимый знак. Напиши его заново.
name-taken = Это имя уже занято. Выбери другое.
rename = Переименовать
rename-player = Переименовать: { $name }
remove = Убрать
remove-player = Убрать: { $name }
remove-title = Убрать игрока «{ $name }»?
remove-text = Игры будут отложены, ничего не сотрётся. Это можно отменить.
first-player-stays = Первого игрока убрать нельзя.
removed-players = Убранные игроки
bring-back = Вернуть
bring-back-player = Вернуть: { $name }

player-removed = Игрока «{ $name }» больше нет в списке.
player-not-removed = У игрока «{ $name }» есть несохранённые игры: выбери этого игрока и сначала сделай резервную копию.
players-too-many = Места хватает только на { $most } игроков: сначала убери одного.
players-left-out = Места хватает только на { $most } игроков, поэтому в списке нет: { $names }.
players-unread = Не удаётся найти других игроков: проверь папку «players» в папке данных.
settings-bad-name = Твоё имя в settings.toml не подходит: выбери «Переименовать» и задай его заново. В имени может быть от 1 до { $most } букв, а файл нужно сохранить в UTF-8. В файле стоит «{ $found }».
settings-bad-colour = В settings.toml для player.colour нужно целое число от 1 до { $most }. В файле стоит «{ $found }», поэтому цвет пока выбирает программа.

games-of-player = Игры игрока «{ $name }»
dialog-export-player = Экспорт игр: { $name }
reset-title-player = Сбросить итоги игрока «{ $name }»?
close-text-player = Часть законченных игр игрока «{ $name }» не удалось сохранить. Чтобы они не пропали, сохрани копию в другом месте.
done-for-player = Игрок «{ $name }»: { $done }

others-title = Как сыграли остальные
other-won =
    { $turns ->
        [one] победа за { $turns } ход
        [few] победа за { $turns } хода
        [many] победа за { $turns } ходов
       *[other] победа за { $turns } хода
    }
other-lost =
    { $score ->
        [one] поражение, { $score } очко
        [few] поражение, { $score } очка
        [many] поражение, { $score } очков
       *[other] поражение, { $score } очка
    }
other-not-finished = пока без результата
other-unreadable = результат неизвестен
other-result = { $name }: { $result }

player-wins = Побеждает { $name }
player-to-move = Ходит { $name }
player-starts = Начинает { $name }.
player-took = { $name } занимает клетку { $square }.
player-sides = За X играет { $x }, за O — { $o }.
player-gave-up = { $name } сдаётся.
move-by-player = Ход { $number }: { $name } занимает клетку { $square }
