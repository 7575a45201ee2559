## Draughts: endings. Model-written.

ending-giveaway = { $winner } l’emporte : { $winner } n’a plus de coup à jouer
ending-breakthrough = { $winner } l’emporte : { $winner } a une dame
ending-no-progress = égalité : trop de coups sans progrès
ending-one-piece-each = égalité : il reste une pièce à chaque camp
ending-endgame = égalité : pas de victoire à temps avec { $endgame }
endgame-one-or-two = une ou deux pièces contre une dame
endgame-three = trois pièces contre une dame
endgame-long-diagonal = trois pièces contre une dame sur la grande diagonale
endgame-three-kings = trois dames ou plus contre une
endgame-four-or-five = quatre ou cinq pièces sur le damier
endgame-six-or-seven = six ou sept pièces sur le damier
endgame-two-kings = deux dames contre une
endgame-one-king = une dame contre une dame
endgame-one-piece-each = une pièce de chaque côté
endgame-three-against-one = trois dames contre une
endgame-three-reached-diagonal = trois dames contre une, une fois la grande diagonale atteinte
endgame-three-kings-on-diagonal = trois dames contre une dame sur la grande diagonale
endgame-three-kings-off-diagonal = trois dames contre une dame hors de la grande diagonale

## Draughts: refusals

wrong-board = la case { $square } appartient au damier d’un autre jeu
wrong-position = ce coup vient d’un autre jeu ou d’une autre position
out-of-reach = aller de { $from } à { $to } n’est ni un pas ni un saut pour cette pièce
in-the-way = la pièce en { $square } barre le passage
nothing-to-jump = il n’y a pas de pièce adverse à sauter entre { $from } et { $to }
turns-back = une prise ne peut pas faire demi-tour en { $square }
man-takes-king = un pion ne peut pas capturer la dame en { $square }
crowning-ends-move = le pion qui atteint { $square } ne devient une dame qu’à la fin de son coup
wrong-landing = la dame doit se poser là où la prise continue : en { $better }, et non en { $at }
king-must-rest = la dame en { $square } a joué trois coups de suite : jouez d’abord une autre pièce
forced-most-pieces = la prise { $count ->
        [one] d’une pièce
       *[other] de { $count } pièces
    } est obligatoire : { $capture }
forced-by-king = la prise par une dame est obligatoire : { $capture }
forced-most-kings = la prise du plus grand nombre de dames est obligatoire : { $capture }
forced-kings-earliest = la prise qui capture une dame le plus tôt est obligatoire : { $capture }
forced-highest-value = la prise de plus grande valeur est obligatoire : { $capture }
no-such-square-lettered = la case { $text } n’existe pas : les cases vont de a1 à h8
no-such-square-dark = la case { $text } n’existe pas : les cases sont les cases sombres de a1 à h8, ou vont de 1 à 32
no-such-square-numbered = la case { $text } n’existe pas : les cases vont de 1 à { $last }

## Draughts: games and options

setting-variant = Jeu
option-international = Dames internationales
option-international-description = Sur 100 cases, avec des dames volantes et des pions qui prennent en arrière. La prise majoritaire est obligatoire.
option-english = Dames anglaises
option-english-description = Sur 64 cases, avec des dames qui se déplacent d’une case et des pions qui ne prennent que vers l’avant.
option-italian = Dames italiennes
option-italian-description = Comme les dames anglaises, mais la meilleure prise est obligatoire et un pion ne prend jamais une dame.
option-pool = Dames pool
option-pool-description = Sur 64 cases, avec des dames volantes, des pions qui prennent en arrière et le libre choix de la prise.
option-spanish = Dames espagnoles
option-spanish-description = Sur 64 cases, avec des dames volantes et des pions qui ne prennent que vers l’avant. La prise majoritaire est obligatoire.
option-russian = Dames russes
option-russian-description = Comme les dames pool, mais un pion qui touche la dernière rangée continue sa prise en dame.
option-brazilian = Dames brésiliennes
option-brazilian-description = Les coups du jeu international sur 64 cases.
option-canadian = Dames canadiennes
option-canadian-description = Le jeu international sur 144 cases.
option-portuguese = Dames portugaises
option-portuguese-description = Le jeu espagnol sous son autre nom.
option-czech = Dames tchèques
option-czech-description = Sur 64 cases, avec des dames volantes qui doivent prendre avant les pions, lesquels ne prennent que vers l’avant.
option-turkish = Dames turques
option-turkish-description = Sur la totalité des 64 cases, avec des coups le long des rangées et des colonnes.
option-frisian = Dames frisonnes
option-frisian-description = Sur 100 cases, avec aussi des prises le long des rangées et des colonnes.
option-giveaway = Qui perd gagne
option-giveaway-description = Le joueur qui n’a plus de pièce ou plus de coup l’emporte.
option-breakthrough = Percée
option-breakthrough-description = Le premier à couronner un pion l’emporte.
option-endgames = Finales nulles
option-endgames-description = Certaines finales à peu de pièces sont nulles si elles ne sont pas gagnées en un nombre de coups fixé.
option-repetition-description = La partie est nulle quand une position se présente pour la troisième fois, ou la quatrième aux dames italiennes.
