## Checkers. Model-written.

ending-no-progress = égalité : { $plies } demi-coups sans progrès
huff-due = une prise a été manquée : il faut d’abord souffler une pièce, parmi { $squares }
no-huff-due = il n’y a aucune pièce à souffler
not-huffable = impossible de souffler en { $square } : seule une pièce qui pouvait capturer se souffle, parmi { $squares }
nothing-to-jump = il n’y a pas de pièce adverse à sauter en { $square }
crowning-ends-move = le pion devient une dame en { $square }, ce qui termine le coup
no-such-square = la case { $text } n’existe pas : les cases vont de 1 à 32, ou sont les cases sombres de a1 à h8
out-of-reach = aller de { $from } à { $to } n’est ni un pas ni un saut
not-a-jump = aller de { $from } à { $to } n’est pas un saut
no-such-move = aucun coup légal ne va de { $from } à { $to }
setting-captures = Prises
option-captures-forced = Prise obligatoire
option-captures-forced-description = Qui peut capturer doit le faire.
option-captures-optional = Prise facultative
option-captures-optional-description = Qui peut capturer peut aussi jouer un simple déplacement.
option-captures-huffing = Souffler n’est pas jouer
option-captures-huffing-description = Qui manque une prise perd une pièce qui pouvait la faire. L’adversaire la souffle, puis joue.
option-repetition-description = La partie est nulle quand une position se présente pour la troisième fois.
