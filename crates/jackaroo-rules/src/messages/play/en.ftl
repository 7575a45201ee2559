## Jackaroo: events and endings

team = team { $number }
team-of = team { $first } & { $second }
separator-clauses = { "; " }
dealt = { $player } deals { $count ->
        [one] a card
       *[other] { $count } cards
    } each
dealt-hand = you get { $cards }
dealt-spare = { $card } is left over
played = { $player } plays { $notation }
    .also = { $words }
fielded = { $player }'s marble enters on { $cell }
moved = { $player }'s marble goes from { $from } to { $to }
swapped = the marbles on { $first } and { $second } change places
killed = { $player }'s marble on { $cell } is killed
must-burn = { $player } must burn a card
burned = { $player } burns { $card }
folded = { $player } folds { $cards }
ended = { $outcome }: { $ending }
reshuffled = the cards are shuffled for { $player } to deal
all-safe = all of { $team }'s marbles are safe

## Jackaroo: a refused move

deal-due = the cards must be dealt first
card-not-held = the card { $card } is not in the hand
burn-due = a card must be burned: discard one
play-forced = play is compulsory, and { $notation } is legal
    .also = { $words }
play-forced-unnamed = play is compulsory, and there is a legal play
fold-due = with no play at this table the whole hand goes: fold
no-folding = there is no folding at this table
nothing-to-burn = the next player holds no card to burn
home-empty = there is no marble at home
base-taken = the base, { $cell }, already holds a marble of its own colour
no-marble = there is no marble on { $cell }
not-your-marble = the marble on { $cell } is another player's
on-own-base = the marble on { $cell } stands on its own base, and cannot be pushed
blocked-by-protected = the marble on { $from } cannot pass or kill the protected marble on { $protected }
blocked-by-own = the marble on { $from } cannot pass or land on its own colour on { $own }
kill-on-base = the marble on { $from } cannot kill on its own base, { $base }: only fielding can
overshoot = the marble on { $cell } would go beyond s4
in-safe-zone = the marble on { $cell } is in the safe zone, where it only moves forward
swap-protected = the marble on { $cell } is protected, and cannot be swapped
swap-same-color = the marble on { $cell } has the same colour: swap with another player's
split-same-marble = the two parts of a 7 need different marbles, and the one on { $cell } has just moved
split-ends-game = all seven steps must be used, and the first part would end the game
not-at-table = there is no player { $number } at this table
changes-order = the marbles on { $from } and { $other } must keep their order at this table
swap-off-base = the marble on { $cell } stands on a base, and cannot be swapped at this table
swap-partner = the marble on { $cell } is the partner's: at this table, swap with a rival's
passes-two = the marble on { $from } may pass only one marble, and { $second } holds a second
gate-shut = the marble on { $from } cannot enter its safe zone past the marble on { $gate }

## Jackaroo: a misused card

cannot-field = the card { $card } does not bring a marble out
cannot-travel = the card { $card } moves no marble by a count
cannot-split = the card { $card } is not shared between marbles
cannot-swap = the card { $card } does not swap marbles
cannot-burn = the card { $card } does not force a burn
only-forward = the card { $card } goes forward, not backward
only-backward = the card { $card } goes backward, not forward
wrong-count = the card { $card } does not go { $steps }
    .also = { $distance }
part-of-seven = the card { $card } has { $rest } left over, which another marble must take
    .also = { $distance }
needs-rule = the card { $card } is played that way only under the house rule { $key }
    .also = { $name }
red-jack = only a black Jack swaps at this table, and { $card } is red
low-ace = the card { $card } has no 11 at this table
black-queen = only a red Queen forces a burn at this table, and { $card } is black

## Jackaroo: taps

stage-waiting = wait for your turn
stage-card = choose a card
stage-use = choose a marble, or another use of the card
stage-other-marble = choose the marble to swap with
stage-rest = choose the marble that goes the other { $distance }
tap-no-play = the card { $card } has no play, and another has
tap-card-due = choose a card first
tap-card-chosen = the card { $card } is chosen: step back to choose another
tap-marble-due = choose a marble that is out of home
tap-destination-due = choose where the marble goes
tap-move-ready = the move is complete: play it, or step back
tap-no-such-place = there is no such place on this board
tap-others-place = that place belongs to { $player }, whose marbles you do not move
tap-out-of-reach = the card does not take the marble there
tap-nothing-to-swap = there is no marble to swap with the one on { $cell }
tap-no-rest = no other marble could go the remaining { $steps }
    .also = { $distance }

## Jackaroo: a refused text or deal

no-card = { $text } is not a move: start with a card's rank and suit, as in { $fielding } or { $moving }
unknown-action = { $text } is not a use of a card: write { $examples } or { $last }
steps-out-of-range = a marble moves 1 to 13 steps
split-steps = the two parts of a split take at least one step each, and seven together
no-such-cell = there is no cell { $text }: a cell is a number on the track, or s1 to s4
not-a-card = { $text } is not a card: write a rank of A23456789TJQK, then a suit of SHDC
card-listed-twice = the card { $card } is listed twice
deal-not-due = no deal is due: cards are still held
deal-not-hands = a deal is 2 to 4 hands of one size, and not empty
deal-hand-count = the deal has { $found ->
        [one] one hand
       *[other] { $found } hands
    } for { $expected } players
deal-hand-size = this round deals { $expected } cards each, not { $found }
deal-card-twice = the card { $card } comes twice
deal-not-in-pile = the card { $card } is not in the draw pile
deal-too-short = the deck has { $found ->
        [one] one card
       *[other] { $found } cards
    } of the draw pile, and this round needs { $expected }
