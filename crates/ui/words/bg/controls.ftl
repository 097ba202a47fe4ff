## Short names, for places on the bar

bar-pick = Отключи
bar-descend = Слез
bar-door = Врата
bar-puzzle-aim = Цел
bar-follow-hint = Следвай
bar-vault = Тъмница

## Slips

clicks-blocked = Екранът се смени. Изчакайте или преместете мишката и щракнете.
command-sidestep = Отскок
rogue-no-heavy-blow = Сега не ви заплашва тежък удар.
rogue-nowhere-to-step = Няма накъде да отскочите.
rogue-take-anyway = Вземи въпреки това
rogue-drink-wasted = Сега тази отвара няма да ви даде нищо.
rogue-drink-deadly = Тази отвара ще ви убие.
rogue-drink-anyway = Изпий въпреки това
puzzle-restart-about = Всички стъпки ({ $steps }) ще се изгубят и няма да могат да се върнат.
puzzle-keep-playing = Продължи играта
army-nobody-hurt = Няма ранени и отварата би отишла напразно.
army-disband-one = Избрани са няколко. Оставете избран само онзи, който разпускате.
