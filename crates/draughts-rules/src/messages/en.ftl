## Draughts: endings

ending-giveaway = { $winner } wins: { $winner } has no move left
ending-breakthrough = { $winner } wins: { $winner } has a king
ending-no-progress = draw: too many moves without progress
ending-one-piece-each = draw: each side has one piece
ending-endgame = draw: no win in time with { $endgame }
endgame-one-or-two = one or two pieces against a king
endgame-three = three pieces against a king
endgame-long-diagonal = three pieces against a king on the long diagonal
endgame-three-kings = three or more kings against one
endgame-four-or-five = four or five pieces on the board
endgame-six-or-seven = six or seven pieces on the board
endgame-two-kings = two kings against one
endgame-one-king = a king against a king
endgame-one-piece-each = one piece each
endgame-three-against-one = three kings against one
endgame-three-reached-diagonal = three kings against one, after reaching the long diagonal
endgame-three-kings-on-diagonal = three kings against a king on the long diagonal
endgame-three-kings-off-diagonal = three kings against a king off the long diagonal

## Draughts: refusals

wrong-board = { $square } is a square of another game's board
wrong-position = the move is from another game or position
out-of-reach = { $from } to { $to } is neither a step nor a jump for this piece
in-the-way = the piece on { $square } is in the way
nothing-to-jump = there is no opponent's piece to jump between { $from } and { $to }
turns-back = a capture cannot turn straight back on { $square }
man-takes-king = a man cannot take the king on { $square }
crowning-ends-move = the man that reaches { $square } is not a king until its move has ended
wrong-landing = the king must land where it can go on: on { $better }, and not on { $at }
king-must-rest = the king on { $square } has made three moves in a row: move another piece first
forced-most-pieces = a capture of { $count ->
        [one] one piece
       *[other] { $count } pieces
    } is forced: { $capture }
forced-by-king = a capture by a king is forced: { $capture }
forced-most-kings = a capture of more kings is forced: { $capture }
forced-kings-earliest = a capture that takes a king sooner is forced: { $capture }
forced-highest-value = a capture of more value is forced: { $capture }
no-such-square-lettered = there is no square { $text }: squares are a1 to h8
no-such-square-dark = there is no square { $text }: squares are the dark ones of a1 to h8, or 1 to 32
no-such-square-numbered = there is no square { $text }: squares are 1 to { $last }

## Draughts: games and options

setting-variant = Game
option-international = International draughts
option-international-description = On 100 squares, with flying kings and men that take backward. The longest capture is forced.
option-english = English draughts
option-english-description = On 64 squares, with kings that go one square, and men that take forward only.
option-italian = Italian draughts
option-italian-description = As English draughts, but the best capture is forced, and a man never takes a king.
option-pool = Pool checkers
option-pool-description = On 64 squares, with flying kings, men that take backward, and a free choice of capture.
option-spanish = Spanish draughts
option-spanish-description = On 64 squares, with flying kings, and men that take forward only. The longest capture is forced.
option-russian = Russian draughts
option-russian-description = As pool checkers, but a man that touches the far row goes on capturing as a king.
option-brazilian = Brazilian draughts
option-brazilian-description = The international moves on 64 squares.
option-canadian = Canadian draughts
option-canadian-description = The international game on 144 squares.
option-portuguese = Portuguese draughts
option-portuguese-description = The Spanish game under its other name.
option-czech = Czech draughts
option-czech-description = On 64 squares, with flying kings that must capture before men, which take forward only.
option-turkish = Turkish draughts
option-turkish-description = On all 64 squares, with moves along ranks and files.
option-frisian = Frisian draughts
option-frisian-description = On 100 squares, with captures along ranks and files too.
option-giveaway = Giveaway
option-giveaway-description = The player with no piece or no move wins.
option-breakthrough = Breakthrough
option-breakthrough-description = The first to crown a man wins.
option-endgames = Drawn endgames
option-endgames-description = Some endings with few pieces are drawn if they are not won in a set number of moves.
option-repetition-description = The game is drawn when a position occurs for the third time, or in Italian draughts the fourth.
