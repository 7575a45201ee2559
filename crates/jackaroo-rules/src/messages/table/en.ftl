## Jackaroo: cards and their uses

rank-ace = Ace
rank-jack = Jack
rank-queen = Queen
rank-king = King
rank-number = { $number }
card = { $code }
    .also = { $rank } { $suit }
no-cards = no cards
separator-cards = { " " }
steps = { $count ->
        [one] one step
       *[other] { $count } steps
    }
use-field = bring a marble from home to the base
use-forward = move a marble { $distance } forward
use-backward = move a marble { $distance } backward
use-split = share { $distance } between two of your marbles
use-swap = swap one of your marbles with another player's
use-swap-rivals = swap one of your marbles with a rival's
use-swap-any = swap any two marbles of different colours
use-push = move another player's marble { $distance } forward
use-push-entering = move another player's marble { $distance } forward, even into a rival's safe zone
use-sweep = move a marble { $distance } forward, killing the other colours on the way
use-sweep-own = move a marble { $distance } forward, killing all on the way, yours too
use-burn = make the next player burn a card
move = { $card } ({ $action })
action-forward = move the marble on { $from } forward by { $distance }
action-backward = move the marble on { $from } backward by { $distance }
action-split = move the marble on { $first } by { $distance }, then the one on { $second } by { $rest }
action-swap = swap the marbles on { $first } and { $second }
action-discard = throw it on the fire pile
action-fold = throw the whole hand on the fire pile

## Jackaroo: the table as text

# One character for each seat.
diagram-marbles = ⓪①②③
diagram-partner = { $player }, { $team }
diagram-player = { $marble } { $who }  base { $base }  home { $home }  safe { $safe }  hand { $hand }
diagram-table = table { $rules }, { $dealer } deals, { $count ->
        [one] one card
       *[other] { $count } cards
    } to draw: { $status }
to-deal = a deal is due
to-burn = { $player } to burn a card

## Jackaroo: house rules

setting-players = Players
setting-mode = Mode
mode-normal = Normal
mode-complex = Complex
group-cards = Cards
group-movement = Movement
group-seats = Seats
group-dealing = Dealing
rule-with-value = { $name }: { $value }
cells = { $count ->
        [one] one cell
       *[other] { $count } cells
    }
blockade-same = two of one colour
blockade-any = any two marbles
blockade-off = none
jack-own = yours with anyone's
jack-rivals = yours with a rival's
jack-any = any two marbles
rounds-standard = standard
separator-rounds = { ", then " }

option-track = Track length
option-track-description = The track has this many cells, a multiple of 4 from 64 to 100.
option-branch = Safe zone entrance
option-branch-description = The safe zone leaves the track this many cells before the base.
option-blockade = Blockade
option-blockade-description = Two neighbours protect the front one if they share a colour, always, or never.
option-pass-own = Pass your own
option-pass-own-description = On the track a marble may pass its own colour, if that is unprotected.
option-lap = Another lap
option-lap-description = A marble that cannot enter its safe zone with this count goes on round the track.
option-fold = Folding
option-fold-description = A player with no play throws the whole hand, and sits out until the next deal.
option-five-enters = Five enters
option-five-enters-description = A 5 that pushes takes an opponent's marble into its safe zone too.
option-king-kills-own = King kills your own
option-king-kills-own-description = A King that sweeps also kills its own colour, if that is unprotected.
option-queen-burns = Queen burns
option-queen-burns-description = A Queen may make the next player burn a card.
option-red-jack = Red Jack
option-red-jack-description = A red Jack goes 11, and only a black Jack swaps.
option-keep-order = Keep order
option-keep-order-description = A swap or a 4 may not change the order of your marbles.
option-no-base-swap = No swap off a base
option-no-base-swap-description = A Jack cannot take another colour's marble off any player's base.
option-king-sweeps = King sweeps
option-king-sweeps-description = In normal mode too, a King may go 13 and kill all on the way.
option-five-pushes = Five pushes
option-five-pushes-description = In normal mode too, a 5 may move anyone's marble.
option-ten-burns = Ten burns
option-ten-burns-description = In normal mode too, a 10 may make the next player burn a card.
option-deal = Cards in a round
option-deal-description = Rounds deal this many cards each: one to three sizes from 2 to 6, in turn.
option-pass-one = Pass only one
option-pass-one-description = A marble passes at most one marble.
option-low-ace = Low Ace
option-low-ace-description = The Ace has no 11.
option-kill-own = Kill your own
option-kill-own-description = On the track a marble may land on its own colour, if that is unprotected, and kills it.
option-shut-gate = Shut gate
option-shut-gate-description = A marble on the last cell before a safe zone bars the way in.
option-no-teams = No teams
option-no-teams-description = Four players each play alone.
option-play-right = Play to the right
option-play-right-description = The deal and the turn pass to the right. Marbles still go clockwise.
option-jack = Jack's swap
option-jack-description = A Jack swaps your marble with anyone's, yours with a rival's only, or any two.
option-red-queen-burns = Red Queen burns
option-red-queen-burns-description = A red Queen may make the next player burn a card.
option-head-start = Head start
option-head-start-description = Each player starts with one marble on the base.
