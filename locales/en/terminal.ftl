### What `konane play` says instead of the messages of the same name, which speak of Discord.

help-typing = To move, type it, like `d2-d4`.
guide-typing = Type it, like `{ $example }`.
guide-first-removal = First, take one **marked** stone, from a corner or the centre, off the board.
guide-second-removal = First, take one **marked** stone, from beside the gap, off the board.
guide-jump = Jump a **marked** stone over a neighbour into the empty pit behind it. Whoever cannot jump loses.
preferences-note = Type a button's number to switch it.
command-leaderboard = The standings
command-admin-end = Void a player's game
command-admin-settings = Show or change the settings
command-admin-channel = Has no use in the terminal
command-admin-hide = Hide a player from the standings
command-admin-void = Strike a result from the standings
player-is-busy = { $name } is still playing { $game }. The challenge stays open until that is over.
still-playing = You are still playing { $game }. Finish it or `/resign` first.
no-game-of-yours = You have no game. Start one with `/challenge` or `/computer`.
no-game-in-channel = There is no game yet. Start one with `/challenge` or `/computer`.
no-such-game = There is no game { $number }. The number is at the top of each board.
forget-question = This erases your name, standings, preferences, puzzles and analysis boards, and resigns any game you are playing. It cannot be undone.
forgotten = Done: I no longer know who you are. A hui hou!
player-has-no-game = { $name } has no game.
void-too-early = Game { $number } is still being played. `/admin end` stops it.
settings-title = Settings
settings-any-channel = Games start in: this terminal
settings-note = Change these with the options of `/admin settings`.
