## Short names, for places on the bar

bar-pick = Взлом
bar-descend = Спуск
bar-door = Дверь
bar-puzzle-aim = Цель
bar-follow-hint = Следовать
bar-vault = Темница

## Slips

clicks-blocked = Экран изменился. Подождите или сдвиньте мышь, затем нажмите.
command-sidestep = Отскок
rogue-no-heavy-blow = Тяжёлый удар вам сейчас не грозит.
rogue-nowhere-to-step = Отскочить некуда.
rogue-take-anyway = Всё равно взять
rogue-drink-wasted = Сейчас это зелье ничего вам не даст.
rogue-drink-deadly = Это зелье вас убьёт.
rogue-drink-anyway = Всё равно выпить
puzzle-restart-about = Все шаги ({ $steps }) пропадут, и вернуть их будет нельзя.
puzzle-keep-playing = Играть дальше
army-nobody-hurt = Раненых нет, зелье пропало бы зря.
army-disband-one = Отмечено несколько. Оставьте метку только на том, кого распускаете.
