lab-bot-does-not-fit = The bot “{ $bot }” needs something that this content does not have.
lab-bot-needs-element = The bot “{ $bot }” plays the element “{ $element }”, and this content has no such element. Try the bot “planner”.
lab-bot-needs-stat = The bot “{ $bot }” trains the stat “{ $stat }”, and this content has no such stat that can be trained. Try the bot “careful”.
lab-unknown-bot = This game has no bot “{ $bot }”. Its bots are: { $known }.
lab-title = Undercroft simulation
lab-conditions = { $games ->
        [one] { $games } game
       *[other] { $games } games
    } by the bot “{ $bot }”, on { $difficulty }, from seed { $seed }.
lab-outcome = Won { $won } ({ $share }; { $interval }), lost { $lost }, unfinished { $unfinished }. Turns: { $turns }.
lab-interval = 95% interval: { $low } to { $high }
lab-gave-up = Lost because the bot gave up: { $games }.
lab-refused = Unfinished because the rules refused the bot's action: { $games }.
lab-win-rate = Win rate
lab-games = Games
lab-won = Won
lab-lost = Lost
lab-unfinished = Unfinished
lab-reached = Reached
lab-turns-per-game = Turns a game
lab-turns-per-win = Turns a win
lab-numbers = The numbers
lab-stage = { $stage ->
        [floor] Floor
        [monster] Monster
        [act] Act
       *[stage] Stage
    }
lab-survival = Survival by { $stage ->
        [floor] floor
        [monster] monster
        [act] act
       *[stage] stage
    }
lab-survival-note = The share of all games that came this far.
lab-arrival = On arrival
lab-arrival-note = Means over the games that came this far, so the later ones describe only survivors.
lab-gauge = { $gauge ->
        [health] Health
        [max_health] Maximum health
        [level] Level
        [mana] Mana
        [potions] Potions
        [lockpicks] Lockpicks
        [coins] Coins
        [units] Units
        [damage] Damage
        [round] Round
        [rounds] Rounds
        [turn] Turn
        [kills] Kills
        [chests] Chests opened
        [vaults] Vaults solved
        [captives] Captives freed
       *[other] { $gauge }
    }
lab-causes = Causes of death
lab-causes-note = The share of all lost games, and their count.
lab-items = What each item does to the odds
lab-items-note = The win rate of the games in which it was had, less that of all games that came as far as the place where it was got, with its 95% interval. Grey means that chance could explain it. This shows what goes with winning, not what causes it. Items had in fewer than { $fewest } games are left out.
lab-points = Points
lab-never-taken = Never taken
lab-never-taken-note = The bot saw these in so many games and always left them, so the results say nothing of them.
lab-counts = In a game
lab-counts-note = Means over all games.
lab-timing = { $seconds } s: { $games } games and { $turns } turns a second.
lab-kept = Kept { $file }
lab-content-has-faults = The content has faults that may explain these results:
lab-not-a-report = { $file } already exists and is not a report of a simulation, so it will not be overwritten. Choose another name.
