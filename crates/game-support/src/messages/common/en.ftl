## Seats, turns and outcomes
## A message has the variables that its English text uses, and those in its `.also`.

player = player { $number }
to-move = { $player } to move
turn-player = { $player } is to move
turn-chance = a deal or a roll is due
turn-over = the game is over ({ $outcome })
outcome-win = { $team } wins
outcome-draw = draw
outcome-none = no result
game-over = the game is over
no-such-player = there is no player { $number }
no-such-ending = this game cannot end in that way
out-of-turn = it is not { $player }'s turn: { $turn }
tap-out-of-turn = it is another player's turn
resigned = { $player } resigned
timed-out = { $player } ran out of time
abandoned = the game was abandoned
