## The title and the main menu

tagline = Undercroft: three games that hide no number from you
menu-title = Menu
menu-continue = Continue
menu-new-game = New game
menu-load = Saved games
menu-records = Records
menu-settings = Settings
menu-help = Help
menu-credits = Credits
menu-quit = Quit
menu-back = Back
menu-accept = Done
terminal-too-small = The terminal is too small. Make it at least { $columns }×{ $rows }.
trouble-title = That did not work

## A new game

game-campaign = Campaign
game-campaign-about = All three games in one: descend, open vaults, lead the army, and free the kingdom in three acts.
game-rogue = Rogue
game-rogue-about = Fight down through a dungeon to its last floor. You see the odds before every blow.
game-daily = Rogue of the day
game-daily-about = Everyone gets the same dungeon today, on normal.
game-puzzle = Puzzle
game-puzzle-about = A book of small dungeons with no luck in them. The order of fights and finds is everything.
game-fresh-puzzle = Fresh puzzle
game-fresh-puzzle-about = A level made from the seed, and proved winnable.
game-army = Army
game-army-about = Choose an element, raise troops and kill three monsters. Nothing is random.
game-fresh-army = Fresh war
game-fresh-army-about = New monsters and prices from the seed, in a war that the planner has won.
game-classic = Classic army
game-classic-about = The army in its first form: three kinds of unit and no elements.
new-difficulty = Difficulty
new-difficulty-about = For the games that you begin from now on.
new-seed = Seed
new-seed-about = The same seed gives the same game. Leave it empty for a new one each time.
new-seed-random = random
new-seed-bad = A seed is a whole number from 0 to { $most }.
new-hero = Hero's name
new-hero-about = For the rogue and the campaign. Leave it empty for the usual one.
new-hero-usual = usual
new-no-generator = This game cannot be made from this seed.
difficulty-easy = easy
difficulty-normal = normal
difficulty-hard = hard

## In a game

command-left = Left
command-right = Right
command-up = Up
command-down = Down
command-confirm = Commands
command-back = Menu
command-help = Help
command-log = Messages
command-hint = Hint
command-undo = Undo
commands-more = Save, settings, quit…
no-hints = This game gives no hints.
hint-thinking = Thinking…
game-is-over = The game is over.
pause-resume = Back to the game
pause-save-as = Save a copy…
pause-save-as-about = The game saves itself after every turn. A copy keeps this moment, under a name of your choice. Going back to it makes the run unranked.
pause-resign = Resign
pause-resign-about = This ends the game as a loss.
pause-leave = Save and go to the menu
pause-quit = Save and quit
saved-as = Saved as { $name }.
saving-fails = The game is not being saved. { $reason }
saving-works-again = The game is being saved again.
unsaved-title = The game could not be saved
unsaved-retry = Try again
unsaved-make-room = Delete saved games to make room…
unsaved-in-browser = You can play on, but what is not stored is lost when this page closes. Export it to a file to keep it.
unsaved-abandon = Leave, and lose the unsaved turns
resigned = You have resigned.

## The ending

ending-won = Victory
ending-lost = Defeat
ending-seed = Seed { $seed }, difficulty: { $difficulty }.
ending-unranked = This run is unranked.
ending-same-seed = Play the same seed again
ending-new-seed = Play with a new seed
ending-again = Play it again
ending-look = Look at the last position
ending-menu = Main menu

## Saved games and replays

saves-none = There are no saved games yet.
saves-summary = { $hero }, turn { $turn }
saves-round = { $hero }, round { $round }
saves-unavailable = unavailable
saves-damaged = damaged
saves-damaged-with-copy = This save is damaged. Its last good copy is from turn { $turn }.
saves-resume = Go on with it
saves-recover = Go on from the last good copy
saves-watch = Watch the replay
saves-export = Export to a file
saves-import = Import a file…
saves-delete = Delete
saves-delete-about = A deleted save cannot be brought back. A finished game stays in the records, without its replay.
status-playing = in progress
status-won = won
status-lost = lost
command-pause = Pause
command-play = Play
command-step = Step
command-faster = Faster
command-slower = Slower
command-leave = Leave
replay-running = Replay { $done }/{ $all }, { $speed }/s
replay-paused = Replay { $done }/{ $all }, paused
replay-ended = The replay has ended.

## Records

records-none = No game has been finished yet.
records-tally = Ranked games: { $games }. Won: { $won }.
records-damaged = Lines of the records that are damaged, and so left out: { $lines }.
records-unranked = unranked
records-daily = Game of the day.
records-no-save = Its save is gone, so there is no replay.
records-content = content { $id }
records-rules = rules { $version }
records-first-release = first release
records-first-release-about = That release recorded only the title of the content, and these saves are gone.

## Settings

settings-language = Language
settings-language-system = system
language-name = English
settings-theme = Theme
theme-dark = dark
theme-light = light
theme-colour-blind = colour-blind
settings-ascii = ASCII-only drawing
settings-animations = Animations
settings-keyboard = Cyrillic keyboard
keyboard-by-language = by language
keyboard-russian = Russian
keyboard-bulgarian = Bulgarian
keyboard-bulgarian-phonetic = Bulgarian phonetic
settings-keys = Keys
settings-keys-reset = Restore the usual keys
settings-press-key = Press the new key for this command, or Esc to keep the present ones.
settings-no-key = no key
settings-key-lost = “{ $command }” has lost { $key } and has no key now. Give it one here, or choose it from the list of commands.
settings-key-fixed = The arrows, Enter and Esc keep their meanings, so { $key } cannot be given to “{ $command }”.
settings-key-taken = The key { $key } is given to both “{ $command }” and “{ $other }”.
setting-on = on
setting-off = off

## Help

help-keys = Keys
help-general =
    The arrows, WASD, hjkl and the number pad move. The mouse works too.
    Enter lists every command, so the arrows, Enter and Esc can finish any game.
    The game saves itself after every turn.
help-lines =
    look | describe everything that you know
    help | show this
    save FILE | keep a copy of the game
    resign | end the game as a loss
    quit | save and leave

## The line modes

lines-welcome = Type help for the commands, or look to hear where things stand.
lines-goodbye = Goodbye.
lines-saved-goodbye = The game is saved. Goodbye.
lines-replay = Watch it again with: undercroft replay { $file }
lines-menu = Type a number, back or quit.
lines-field = Type the answer, or "" to leave it empty.
lines-no-such-choice = That is not one of the choices.
