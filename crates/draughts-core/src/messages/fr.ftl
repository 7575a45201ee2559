## Sides and pieces. Model-written.

black = Noir
white = Blanc
black-man = pion noir
white-man = pion blanc
black-king = dame noire
white-king = dame blanche

## Moves

played-step = { $player } joue { $notation }
played-capture = { $player } joue { $notation } et capture { $count ->
        [one] une pièce
       *[other] { $count } pièces
    }
played-crowning = { $played }, et le pion devient une dame
played-huff = { $player } souffle la pièce en { $square }, pour une prise manquée
to-huff = { $player } doit souffler une pièce

## Endings

ending-win = { $winner } l’emporte : { $reason }
has-no-pieces = { $player } n’a plus de pièces
cannot-move = { $player } ne peut plus jouer aucun coup
awarded = la partie lui a été attribuée
ending-declared-draw = égalité : la partie a été déclarée nulle
ending-abandonment = sans résultat : { abandoned }
ending-agreement = égalité d’un commun accord
ending-repetition = égalité par répétition

## Refusals

no-piece = il n’y a pas de pièce sur la case { $square }
not-your-piece = la pièce en { $square } est à l’adversaire
man-moves-backward = le pion en { $square } ne peut pas reculer
occupied = la case { $square } est occupée
capture-forced = la prise est obligatoire : { $capture }
capture-unfinished = la prise doit continuer de { $at } à { $next }
blocked = la pièce en { $square } est bloquée
jumps-twice = la pièce en { $square } ne peut pas être sautée deux fois
too-short = un coup compte au moins deux cases, comme { $example }
unreadable = { $text } n’est pas un coup : écrivez par exemple { $step }, { $capture } ou { $other }
separator-or = { " ou " }
ambiguous = plusieurs prises vont de { $from } à { $to } : { $captures }{ $others ->
        [0] { "" }
        [one] , ou une autre
       *[other] , ou { $others } autres
    }

## Options

option-repetition = Égalité par répétition
option-no-progress = Égalité faute de progrès
option-no-progress-description = La partie est nulle après de nombreux coups sans prise ni avance d’un pion.
