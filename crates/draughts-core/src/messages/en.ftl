## Sides and pieces

black = Black
white = White
black-man = black man
white-man = white man
black-king = black king
white-king = white king

## Moves

played-step = { $player } plays { $notation }
played-capture = { $player } plays { $notation }, taking { $count ->
        [one] a piece
       *[other] { $count } pieces
    }
played-crowning = { $played }, and the man is crowned
played-huff = { $player } huffs the piece on { $square }, as its side passed up a capture
to-huff = { $player } to huff

## Endings

ending-win = { $winner } wins: { $reason }
has-no-pieces = { $player } has no pieces
cannot-move = { $player } cannot move
awarded = the game was awarded
ending-declared-draw = draw: the game was declared drawn
ending-abandonment = no result: { abandoned }
ending-agreement = draw by agreement
ending-repetition = draw by repetition

## Refusals

no-piece = there is no piece on { $square }
not-your-piece = the piece on { $square } is the opponent's
man-moves-backward = the man on { $square } cannot move backward
occupied = square { $square } is occupied
capture-forced = a capture is forced: { $capture }
capture-unfinished = the capture must go on from { $at } to { $next }
blocked = the piece on { $square } is blocked
jumps-twice = the piece on { $square } cannot be jumped twice
too-short = a move needs at least two squares, as in { $example }
unreadable = { $text } is not a move: write one as { $step }, { $capture } or { $other }
separator-or = { " or " }
ambiguous = { $from }x{ $to } is ambiguous: it may be { $captures }{ $others ->
        [0] { "" }
       *[other] , or { $others } more
    }

## Options

option-repetition = Draw by repetition
option-no-progress = Draw without progress
option-no-progress-description = The game is drawn after many moves with no capture and no advance of a man.
