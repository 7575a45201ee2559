## Jackaroo: events and endings. Model-written.

team = Équipe { $number }
team-of = Équipe { $first } et { $second }
separator-clauses = { " ; " }
dealt = { $player } distribue { $count ->
        [one] une carte
       *[other] { $count } cartes
    } à chacun
dealt-hand = vous recevez { $cards }
dealt-spare = il reste la carte { $card }
played = { $player } joue { $words }
fielded = { $player } fait entrer une bille en { $cell }
moved = { $player } a une bille qui va de { $from } à { $to }
swapped = les billes en { $first } et { $second } échangent leurs places
killed = { $player } perd sa bille en { $cell }, qui retourne à la maison
must-burn = { $player } doit brûler une carte
burned = { $player } brûle la carte { $card }
folded = { $player } jette sa main : { $cards }
ended = { $outcome } : { $ending }
reshuffled = les cartes sont battues, et c’est à { $player } de distribuer
all-safe = { $team } a toutes ses billes en zone de sécurité

## Jackaroo: a refused move

deal-due = il faut d’abord distribuer les cartes
card-not-held = la carte { $card } n’est pas dans la main
burn-due = il faut brûler une carte : défaussez-en une
play-forced = il est obligatoire de jouer, et ce coup est possible : { $words }
play-forced-unnamed = il est obligatoire de jouer, et un coup est possible
fold-due = à cette table, qui ne peut pas jouer jette toute sa main
no-folding = on ne jette pas sa main à cette table
nothing-to-burn = le joueur suivant n’a pas de carte à brûler
home-empty = il n’y a plus de bille à la maison
base-taken = la base, en { $cell }, porte déjà une bille de sa couleur
no-marble = il n’y a pas de bille en { $cell }
not-your-marble = la bille en { $cell } est à un autre joueur
on-own-base = la bille en { $cell } est sur sa base et ne peut pas être poussée
blocked-by-protected = la bille en { $from } ne peut ni dépasser ni capturer la bille protégée en { $protected }
blocked-by-own = la bille en { $from } ne peut ni dépasser ni capturer celle de sa couleur en { $own }
kill-on-base = la bille en { $from } ne peut pas capturer sur sa propre base, en { $base } : seule une bille qui sort de la maison le peut
overshoot = la bille en { $cell } irait au-delà de la zone de sécurité
in-safe-zone = la bille en { $cell } est dans la zone de sécurité, où elle ne fait qu’avancer
swap-protected = la bille en { $cell } est protégée et ne peut pas être échangée
swap-same-color = la bille en { $cell } est de la même couleur : échangez avec celle d’un autre joueur
split-same-marble = un 7 se partage entre deux billes différentes, et celle en { $cell } vient de bouger
split-ends-game = il faut jouer les sept pas, et les premiers termineraient la partie
not-at-table = il n’y a pas de joueur { $number } à cette table
changes-order = à cette table, les billes en { $from } et { $other } doivent garder leur ordre
swap-off-base = la bille en { $cell } est sur une base et ne peut pas être échangée à cette table
swap-partner = la bille en { $cell } est au partenaire : à cette table, échangez avec celle d’un adversaire
passes-two = la bille en { $from } ne peut dépasser qu’une bille, et il y en a une seconde en { $second }
gate-shut = la bille en { $gate } barre l’entrée de la zone de sécurité à celle en { $from }

## Jackaroo: a misused card

cannot-field = la carte { $card } ne fait pas sortir de bille
cannot-travel = la carte { $card } ne fait avancer ni reculer aucune bille
cannot-split = la carte { $card } ne se partage pas entre deux billes
cannot-swap = la carte { $card } n’échange pas de billes
cannot-burn = la carte { $card } ne fait pas brûler de carte
only-forward = la carte { $card } fait avancer, et non reculer
only-backward = la carte { $card } fait reculer, et non avancer
wrong-count = la carte { $card } ne déplace pas une bille de { $distance }
part-of-seven = il reste { $distance } de la carte { $card }, à jouer avec une autre bille
needs-rule = la carte { $card } ne se joue ainsi qu’avec la règle maison « { $name } »
red-jack = à cette table, seul un Valet noir échange, et la carte { $card } est rouge
low-ace = la carte { $card } ne vaut pas 11 à cette table
black-queen = à cette table, seule une Dame rouge fait brûler une carte, et la carte { $card } est noire

## Jackaroo: taps

stage-waiting = attendez votre tour
stage-card = choisissez une carte
stage-use = choisissez une bille, ou un autre usage de la carte
stage-other-marble = choisissez l’autre bille de l’échange
stage-rest = choisissez la bille qui fait le reste, soit { $distance }
tap-no-play = la carte { $card } ne peut pas être jouée, mais une autre le peut
tap-card-due = choisissez d’abord une carte
tap-card-chosen = la carte { $card } est déjà choisie : revenez en arrière pour en changer
tap-marble-due = choisissez une bille sortie de la maison
tap-destination-due = choisissez où va la bille
tap-move-ready = le coup est complet : jouez-le, ou revenez en arrière
tap-no-such-place = cet emplacement n’existe pas sur ce plateau
tap-others-place = cet emplacement est à { $player }, dont vous ne jouez pas les billes
tap-out-of-reach = la carte n’amène pas la bille à cet endroit
tap-nothing-to-swap = aucune bille ne peut être échangée avec celle en { $cell }
tap-no-rest = aucune autre bille ne pourrait faire le reste, soit { $distance }

## Jackaroo: a refused text or deal

no-card = { $text } n’est pas un coup : commencez par la valeur et la couleur d’une carte, comme { $fielding } ou { $moving }
unknown-action = { $text } n’est pas un usage d’une carte : écrivez { $examples } ou { $last }
steps-out-of-range = une bille se déplace de 1 à 13 pas
split-steps = les deux parts d’un 7 font chacune au moins un pas, et sept en tout
no-such-cell = la case { $text } n’existe pas : une case est un numéro du parcours, ou va de s1 à s4
not-a-card = { $text } n’est pas une carte : écrivez une valeur parmi A23456789TJQK, puis une couleur parmi SHDC
card-listed-twice = la carte { $card } figure deux fois dans la liste
deal-not-due = ce n’est pas le moment de distribuer : il reste des cartes en main
deal-not-hands = une donne compte 2 à 4 mains non vides et de même taille
deal-hand-count = la donne compte { $found ->
        [one] { $found } main
       *[other] { $found } mains
    } pour { $expected } joueurs
deal-hand-size = cette donne est de { $expected } cartes par joueur, et non de { $found }
deal-card-twice = la carte { $card } est distribuée deux fois
deal-not-in-pile = la carte { $card } n’est pas dans la pioche
deal-too-short = le paquet contient { $found ->
        [one] { $found } carte
       *[other] { $found } cartes
    } de la pioche, et il en faut { $expected } pour cette donne
