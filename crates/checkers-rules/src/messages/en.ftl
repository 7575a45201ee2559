## Checkers

ending-no-progress = draw: { $plies } plies without progress
huff-due = a capture was declined, so huff a piece first: one of { $squares }
no-huff-due = there is no piece to huff
not-huffable = { $square } cannot be huffed: only a piece that could have captured can, one of { $squares }
nothing-to-jump = there is no opponent's piece on { $square } to jump
crowning-ends-move = the man is crowned on { $square }, and that ends the move
no-such-square = there is no square { $text }: squares are 1 to 32, or the dark ones of a1 to h8
out-of-reach = { $from } to { $to } is neither a step nor a jump
not-a-jump = { $from } to { $to } is not a jump
no-such-move = no legal move goes from { $from } to { $to }
setting-captures = Captures
option-captures-forced = Forced captures
option-captures-forced-description = A player who can capture must.
option-captures-optional = Optional captures
option-captures-optional-description = A player who can capture may make a plain move instead.
option-captures-huffing = Huffing
option-captures-huffing-description = A player who passes up a capture loses a piece that could have made it. The opponent takes it off, and then moves.
option-repetition-description = The game is drawn when a position occurs for the third time.
