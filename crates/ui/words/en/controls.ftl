## Short names, for places on the bar

bar-pick = Unlock
bar-descend = Descend
bar-door = Door
bar-puzzle-aim = Goal
bar-follow-hint = Follow
bar-vault = Vault

## Slips

clicks-blocked = The screen has changed. Pause or move the pointer, then click.
command-sidestep = Sidestep
rogue-no-heavy-blow = No heavy blow is about to fall on you.
rogue-nowhere-to-step = There is no safe cell to step to.
rogue-take-anyway = Take it anyway
rogue-drink-wasted = It would do nothing for you now.
rogue-drink-deadly = It would kill you.
rogue-drink-anyway = Drink it anyway
puzzle-restart-about = This takes back every step ({ $steps }), and cannot be undone.
puzzle-keep-playing = Keep playing
army-nobody-hurt = Nobody is hurt, so a potion would be wasted.
army-disband-one = Several are marked. Mark only the one to disband.
