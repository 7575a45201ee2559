## What happens at a table

app-sat = { $player } took a seat
app-left = { $player } left
app-returned = { $player } is back
app-slow = a move is played for { $player }, who took too long
app-offered-draw = { $player } offers a draw
app-offered-take-back = { $player } asks to take a move back
app-offered-rematch = { $player } asks for a rematch
app-accepted = { $player } agrees
app-declined = { $player } says no
app-resigned = { $player } resigned
app-timed-out = { $player } ran out of time
app-lapsed = the offer has lapsed
app-took-back = the move was taken back

## Refusals

app-not-your-seat = that seat is not yours
app-not-playing = only a player can do that
app-seat-taken = that seat cannot be taken
app-bad-name = a name has at most 40 characters, on one line
app-table-full = the table has no room for another connection
app-not-started = the game has not started
app-not-over = that must wait until the game is over
app-away = a bot has your seat until you return
app-stale = the table has moved on since that was sent
app-already-done = that is already done
app-not-allowed = this table does not allow that now
app-no-take-back = there is no move that can be taken back
app-no-offer = there is no offer for you to answer
app-offer-open = another offer waits for its answer
app-too-many-offers = you have asked too often in this game
app-busy = your last question is still being thought about
