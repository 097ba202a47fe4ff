## Commands

command-explore = Разведка
command-fight = В бой
command-take = Взять
command-drink = Выпить
command-wait = Ждать
command-descend = Спуститься
command-ascend = Подняться
command-door = Открыть или закрыть дверь
command-pick = Взломать
command-train = Тренировка
command-go-to = Идти…
command-examine = Осмотр
command-character = Герой
command-bestiary = Бестиарий
rogue-to-stairs = К лестнице
rogue-open-door = Открыть дверь
rogue-to-find = К находке
rogue-to-chest = К сундуку
rogue-close-door = Закрыть дверь
rogue-look-next = Следующее
rogue-look-go = Идти туда
rogue-look-done = Готово
rogue-leave-it = Оставить
rogue-train-about = Доступно тренировок: { $count }. Ход на них не тратится.

## The screen

rogue-hero = Герой
rogue-floor = Этаж { $floor } из { $floors }
rogue-turn = ход { $turn }
rogue-difficulty = сложность: { $difficulty }
rogue-panel-level = ур. { $level }
rogue-panel-health = Здоровье
rogue-panel-enemies = Враги
rogue-panel-more = и ещё { $count }
rogue-panel-potions = Зелья { $count }/{ $room }
rogue-panel-picks = отмычки { $count }
rogue-figure-hit = точность
rogue-figure-damage = урон
rogue-figure-dodge = уклонение
rogue-figure-defence = защита
rogue-figure-level-healing = лечение за уровень
rogue-sheet-healing = Новый уровень лечит на { $amount }.
rogue-figure-picking = взлом
rogue-poisoned = яд: −{ $damage }, ещё { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    }
rogue-chilled = холод: −{ $penalty }%, ещё { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    }
rogue-effect = { $potion }: { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    }
rogue-sheet-health = Здоровье: { $health } из { $most }.
rogue-sheet-level = Уровень { $level }, опыт до следующего: { $progress } из { $price }. Не потрачено опыта: { $unspent }.
rogue-sheet-counts = Зелья: { $potions } из { $room }. Отмычки: { $picks }.
rogue-sheet-coins = Монеты: { $coins }.

## Places

rogue-position = Вы в строке { $row }, столбце { $column }; север — это up.
rogue-ways = Можно идти { $ways }.
rogue-tile-unseen = Не разведано
rogue-tile-wall = Стена
rogue-tile-floor = Пол
rogue-tile-closed-door = Закрытая дверь
rogue-tile-open-door = Открытая дверь
rogue-tile-stairs-up = Лестница вверх
rogue-tile-stairs-down = Лестница вниз
rogue-a-door = Дверь
rogue-door-about = Закрытая дверь останавливает взгляд, выстрелы, шум и некоторых тварей.
rogue-below = Внизу в основном: { $kind }.
rogue-last-stairs = Она ведёт на последний этаж, к победе.
rogue-a-chest = Сундук
rogue-chest = Сундук, замок { $lock }
rogue-chest-opens = { $chance }% откроется
rogue-chest-stays = { $chance }% ничего не выйдет
rogue-chest-breaks = { $chance }% отмычка сломается
rogue-chest-holds-weapon = Внутри лязгает оружие.
rogue-chest-holds-gear = Внутри что-то из снаряжения.
rogue-chest-holds-potion = Внутри плещется зелье.
rogue-chest-holds-lockpicks = Внутри бренчат отмычки.
rogue-chest-precious = От него веет магией.
rogue-chest-coins = И ещё { $coins } { $coins ->
        [one] монета
        [few] монеты
       *[many] монет
    }.
rogue-chest-picks = Ваши отмычки: { $picks }.
rogue-chest-noisy = Шум взлома будит врагов.

## Items

rogue-item-weapon = оружие, урон { $damage }
rogue-item-gear = { $slot }, защита { $defence }
rogue-item-lockpicks = { $count } { $count ->
        [one] отмычка
        [few] отмычки
       *[many] отмычек
    }
rogue-against = { $kind } ×{ $multiplier }
rogue-favoured-here = этот этаж
rogue-favoured-below = этаж ниже
rogue-rating-better = лучше
rogue-rating-trade-off = есть плюсы и минусы
rogue-rating-no-room = нет места
rogue-rating-no-better = не лучше
rogue-weapon-weak = { $weapon } — плохой выбор: { $against }.
rogue-replaces = Заменяет: { $item }
rogue-loses-strength = Пропадёт: { $what }
rogue-loses-weakness = Исчезнет слабость: { $what }
rogue-potion-duration = на { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    }
rogue-potion-cures = снимает яд и холод
rogue-potion-reveals = открывает карту этажа и предметы
rogue-potion-stuns = оглушает всех на виду на { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    }
rogue-potion-burns = урон { $damage } всем на виду
rogue-power = { $power ->
        [life_steal] лечит на { $amount }% нанесённого урона
        [feast] здоровье +{ $amount } за убийство
        [knock_back] { $amount }% отбросить врага
        [stun] { $amount }% оглушить
        [ambush] +{ $amount }% по спящим и оглушённым
        [pierce] пробивает защиту на { $amount }
        [thorns] шипы: ответный урон { $amount }
        [stealth] скрытность +{ $amount }
        [sight] обзор +{ $amount }
        [potion_room] мест для зелий +{ $amount }
        [cleave] бьёт всех рядом
        [poison_immunity] защищает от яда
        [chill_immunity] защищает от холода
        [theft_immunity] защищает от воров
       *[silent_picking] бесшумный взлом
    }

## Enemies

rogue-activity-sleeping = спит
rogue-activity-unaware = не видит
rogue-activity-guarding = сторожит
rogue-activity-hunting = нападает
rogue-activity-raging = в ярости
rogue-activity-aiming = целится
rogue-activity-reloading = заряжает
rogue-activity-resting = медлит
rogue-activity-fleeing = убегает
rogue-activity-winding-up = ЗАМАХ
rogue-activity-stunned = в ступоре
rogue-enemy-state = здоровье { $health } из { $most }, { $doing }
rogue-enemy-boss = босс
rogue-enemy-loot = Украдено: { $item }.
rogue-enemy-conjured = Не даёт опыта.
rogue-enemy-remembered = Последний раз замечен здесь. Маршруты идут в обход.
rogue-preview-hero = вы: { $chance }%, урон { $damage }
rogue-preview-enemy = враг: { $chance }%, урон { $damage }
rogue-preview-heavy = тяжёлый удар { $damage }
rogue-preview-rage = в ярости { $damage }
rogue-preview-burst = взрыв при гибели: { $damage }
rogue-preview-turns-to-die = может убить за { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    }
rogue-preview-harmless = не может вас ранить
rogue-behaviour-sentry = Не сходит с места.
rogue-behaviour-sleeps = Спит; пока вы рядом, просыпается с шансом { $chance }% за ход.
rogue-behaviour-pack = Зовёт стаю; урон +{ $bonus } за каждого сородича возле вас, не больше двух.
rogue-behaviour-shoots = Стреляет по прямой, дальность { $range }.
rogue-behaviour-flees = Убегает, если здоровья меньше { $below }%.
rogue-behaviour-steals = Крадёт зелье и убегает. Убейте вора, чтобы вернуть его.
rogue-behaviour-splits = Делится от несмертельного удара.
rogue-behaviour-heals = Лечит других на { $amount }, всего { $times } { $times ->
        [one] раз
        [few] раза
       *[many] раз
    }.
rogue-behaviour-summons = Призывает (до { $times }): { $enemy }.
rogue-behaviour-poisons = Отравляет: по { $damage } за ход, { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
rogue-behaviour-chills = Морозит: −{ $penalty }% к точности и уклонению на { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
rogue-behaviour-winds-up = Замахивается для тяжёлого удара: отойдите.
rogue-behaviour-cannot-open-doors = Не умеет открывать двери.
rogue-behaviour-swift = Делает два шага за ход.
rogue-behaviour-slow = Действует через ход.
rogue-behaviour-regenerates = Восстанавливает здоровье: { $amount } за ход. Нанесённый урон вас не лечит.
rogue-behaviour-drains = Лечится нанесённым уроном.
rogue-behaviour-bursts = Погибая, взрывается: урон { $damage } всем рядом.
rogue-behaviour-erratic = Беспорядочно мечется.
rogue-behaviour-enrages = Свирепеет, если здоровья меньше { $below }%: урон +{ $bonus }.
rogue-behaviour-guards = Запирает лестницу, пока живёт.
rogue-bestiary-about = Встречено видов врагов: { $met } из { $all }.
rogue-bestiary-kills = убито: { $kills }
rogue-bestiary-health = Здоровье { $health }
rogue-bestiary-experience = опыт { $experience }
rogue-bestiary-preview = Если встретиться сейчас

## The log

rogue-goal = Дойдите до этажа { $floors }. Ожидание не лечит.
rogue-sighted = На виду: { $names }.
rogue-glimpsed = Мелькает и скрывается из виду: { $names }.
rogue-discovered = Вы замечаете: { $names }.
rogue-waited = Вы ждёте.
rogue-opened-door = Вы открываете дверь.
rogue-closed-door = Вы закрываете дверь.
rogue-door-opens = Открывается дверь.
rogue-took = Вы берёте: { $item }.
rogue-took-elixir = Вы берёте: { $item }. Эффект постоянный, так что пейте сразу.
rogue-dropped = Теперь на полу: { $item }.
rogue-drank = Вы пьёте: { $item }.
rogue-drank-healed = Вы пьёте: { $item }. Здоровье { $healed }.
rogue-drank-changes = Действие: { $changes }.
rogue-wore-off = Действие закончилось: { $item }.
rogue-cured = Вы исцеляетесь.
rogue-revealed = Вам открывается карта этажа.
rogue-picked-opened = Сундук открывается ({ $chance }%).
rogue-picked-held = Замок не поддаётся ({ $chance }%).
rogue-picked-broke = Отмычка ломается ({ $chance }%).
rogue-noise = Шум разносится на { $steps } { $steps ->
        [one] шаг
        [few] шага
       *[many] шагов
    }.
rogue-coins-found = Вы находите { $coins } { $coins ->
        [one] монету
        [few] монеты
       *[many] монет
    }.
rogue-level-gained = Вы достигаете уровня { $level } и можете тренироваться.
rogue-trained = { $stat } { $from } → { $to }. Потрачено опыта: { $price }.
rogue-hit = { $enemy } получает от вас урон { $damage }.
rogue-missed = { $enemy } уходит от вашего удара (шанс был { $chance }%).
rogue-blow-roll = бросок { $roll }
rogue-blow-enchanted = { $weapon }: { $against }
rogue-blow-defence = защита { $defence }
rogue-blow-ambush = врасплох ×{ $multiplier }
rogue-enemy-hit = { $style ->
        [shot] { $enemy } стреляет в вас: урон { $damage }.
        [heavy] { $enemy } обрушивает на вас удар: урон { $damage }.
       *[melee] { $enemy } бьёт вас: урон { $damage }.
    }
rogue-enemy-missed = { $style ->
        [shot] { $enemy } стреляет мимо (шанс был { $chance }%).
       *[melee] { $enemy } промахивается (шанс был { $chance }%).
    }
rogue-hurt = { $harm ->
        [poison] Яд наносит вам урон { $damage }.
       *[burst] Взрыв наносит вам урон { $damage }.
    }
rogue-enemy-hurt = { $harm ->
        [thorns] { $enemy } получает урон { $damage } от шипов.
        [potion] { $enemy } горит: урон { $damage }.
       *[burst] { $enemy } получает урон { $damage } от взрыва.
    }
rogue-killed = { $experience ->
        [0] { $enemy } погибает.
       *[other] { $enemy } погибает: опыт +{ $experience }.
    }
rogue-regained = Здоровье +{ $amount }.
rogue-stunned = { $enemy } замирает на { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
rogue-knocked-back = { $enemy } отлетает назад.
rogue-woke = { $enemy } просыпается.
rogue-wound-up = { $enemy } замахивается для тяжёлого удара. Отойдите!
rogue-whiffed = { $enemy } бьёт по пустому месту.
rogue-stole = { $enemy } крадёт и убегает: { $item }.
rogue-split = { $enemy } делится надвое.
rogue-enemy-healed = { $enemy } лечится на { $amount }.
rogue-summoned = { $enemy } призывает: { $summoned }.
rogue-enraged = { $enemy } впадает в ярость.
rogue-burst = { $enemy } взрывается.
rogue-poisoned-now = Вы отравлены: по { $damage } за ход, { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
rogue-chilled-now = Вас сковывает холод: −{ $penalty }% к точности и уклонению на { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
rogue-warmed = Холод отпускает вас.
rogue-stairs-unbarred = Путь вниз открыт.
rogue-died = Вы погибаете.
rogue-won = Вы дошли до последнего этажа. Победа!
rogue-stop = Вы останавливаетесь.
rogue-left-behind = На этаже остаётся: { $names }.
rogue-stop-hurt = Вы останавливаетесь: вас ранят.
rogue-stop-enemy-appeared = Вы останавливаетесь: впереди враг.
rogue-stop-threatened = Вы останавливаетесь: вам угрожает враг.
rogue-stop-odds-changed = Вы останавливаетесь: шансы изменились.
rogue-stop-target-changed = Вы останавливаетесь: теперь ближе другой враг.
rogue-stop-discovered = Вы останавливаетесь: есть находка.
rogue-stop-arrived = Вы на месте.
rogue-stop-explored = Вы останавливаетесь: всё разведано.
rogue-stop-blocked = Вы останавливаетесь: путь перекрыт.
rogue-stop-lost-sight = Вы останавливаетесь: враг скрылся.
rogue-stop-far-enough = Вы останавливаетесь после долгого пути.

## Why not

rogue-refusal-wall = На пути стена.
rogue-refusal-chest = На пути сундук. Его можно взломать.
rogue-refusal-nothing-here = Здесь нечего брать.
rogue-refusal-no-room = Для зелья нет места: можно нести не больше { $room }.
rogue-refusal-no-such-potion = У вас нет зелья с таким номером.
rogue-refusal-no-closed-door = Там нет закрытой двери.
rogue-refusal-no-open-door = Там нет открытой двери.
rogue-refusal-occupied = В проёме что-то мешает.
rogue-refusal-no-chest = Там нет сундука.
rogue-refusal-no-lockpicks = У вас нет отмычек.
rogue-refusal-no-stairs-down = Здесь нет лестницы вниз.
rogue-refusal-no-stairs-up = Здесь нет лестницы вверх.
rogue-refusal-stairs-barred = Лестница заперта, пока жив её страж.
rogue-refusal-no-training = Для тренировки нужен новый уровень.
rogue-refusal-untrainable = Эту характеристику нельзя тренировать.
rogue-refusal-explored = Разведывать больше нечего.
rogue-refusal-no-enemy = Врагов не видно.
rogue-refusal-unseen = Вы не видели этого места.
rogue-refusal-no-route = Вы не знаете пути туда.
rogue-refusal-enemy-in-the-way = На пути стоит враг.
rogue-refusal-already-there = Вы уже на месте.
rogue-warning-chased = За вами гонится враг. Сражайтесь или выберите, куда бежать.
rogue-warning-heavy = Сейчас обрушится тяжёлый удар. Отойдите или бейте шагом на врага.
rogue-warning-deadly = Следующий удар может вас убить. Чтобы всё же ударить, шагните на врага.
rogue-no-potions = У вас нет зелий.
rogue-no-places = Пока некуда идти.
rogue-no-door = Рядом нет двери, которую можно открыть или закрыть.
rogue-no-stairs-seen = Вы ещё не нашли эту лестницу.
rogue-no-such-floor = Такого этажа нет: в подземелье этажи с 1 по { $floors }.

## The ending

rogue-end-won = { $hero } достигает последнего этажа на уровне { $level }, за { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
rogue-end-lost = { $hero } заканчивает путь на уровне { $level }, спустя { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
rogue-end-death = { $cause ->
        [heavy_blow] Смертельный тяжёлый удар наносит { $killer }.
        [poison] Причина смерти — яд: { $killer }.
        [burst] Причина смерти — взрыв: { $killer }.
        [potion] Причина смерти — зелье: { $killer }.
       *[blow] Смертельный удар наносит { $killer }.
    }
rogue-advice-heavy = От этого удара спас бы один шаг в сторону.
rogue-advice-potion = На поясе осталось: { $item }.
rogue-advice-training = Осталась неиспользованная тренировка.
rogue-end-place = Место
rogue-end-kills = Убито: { $kills }
rogue-end-weapon = Оружие
rogue-end-finds = Находки
rogue-end-other = Ещё
rogue-end-tally = открыто сундуков: { $chests }, сломано отмычек: { $picks }, выпито зелий: { $potions }
figure-deepest-floor = этаж { $value }
figure-hero-level = уровень { $value }
figure-kills = убито: { $value }

## Help

rogue-help =
    Дойдите до последнего этажа. Шаг на врага — удар, шаг на дверь открывает её. Каждое действие, кроме тренировки, занимает ход, после чего действуют враги.
    Ожидание не лечит, а враги не бесконечны, так что выбирайте бои. Шансы видны заранее.
    У вас одно оружие и по одной вещи в каждой ячейке: взяв новую, вы оставляете старую. Лестница подсказывает, кто живёт внизу.
    Встречайте стаю в дверях, закрывайте дверь перед зверями и стрелками и отходите, когда враг замахивается.
rogue-help-glyphs =
    @ | вы; буквы — враги
    + / | закрытая дверь, открытая дверь
    < > | лестница вверх, лестница вниз
    ) [ | оружие, снаряжение
    ! ~ | зелье, отмычки
    = & | сундук, примечательное место
rogue-help-mouse =
    Наведите | на клетку — увидите путь, на врага — шансы, на вещь — сравнение
    Щелчок | по клетке — идти туда, по соседней — ударить или открыть, по зелью — выпить
    Щелчок по герою | взять вещь, пройти по лестнице или подождать
    Колесо | масштаб карты
rogue-help-lines =
    left, right, up, down | шаг, удар или открыть дверь: запад, восток, север, юг
    explore | идти в неизвестное, пока что-то не случится
    fight | подойти к ближайшему врагу и ударить один раз
    travel СТРОКА СТОЛБЕЦ | идти к месту; числа подскажет look
    take | взять предмет под ногами
    drink N | выпить зелье, считая с 1
    open СТОРОНА, close СТОРОНА | открыть или закрыть дверь
    pick СТОРОНА | попытаться взломать сундук
    descend, ascend | спуститься или подняться по лестнице
    train ПАРАМЕТР | тренировать характеристику по краткому имени
    wait | пропустить ход
