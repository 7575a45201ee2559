## Jackaroo: cards and their uses. Model-written.

rank-ace = As
rank-jack = Valet
rank-queen = Dame
rank-king = Roi
rank-number = { $number }
card = { $rank } { $suit }
no-cards = aucune carte
separator-cards = { ", " }
steps = { $count } pas
use-field = sortir une bille de la maison sur la base
use-forward = avancer une bille de { $distance }
use-backward = reculer une bille de { $distance }
use-split = partager { $distance } entre deux de vos billes
use-swap = échanger une de vos billes avec celle d’un autre joueur
use-swap-rivals = échanger une de vos billes avec celle d’un adversaire
use-swap-any = échanger deux billes quelconques de couleurs différentes
use-push = avancer la bille d’un autre joueur de { $distance }
use-push-entering = avancer la bille d’un autre joueur de { $distance }, même dans la zone de sécurité d’un adversaire
use-sweep = avancer une bille de { $distance } en capturant celles des autres couleurs sur son chemin
use-sweep-own = avancer une bille de { $distance } en capturant tout sur son chemin, même vos billes
use-burn = faire brûler une carte au joueur suivant
move = { $card } ({ $action })
action-forward = avancer de { $distance } la bille en { $from }
action-backward = reculer de { $distance } la bille en { $from }
action-split = avancer de { $distance } la bille en { $first }, puis de { $rest } celle en { $second }
action-swap = échanger les billes en { $first } et { $second }
action-discard = défausser la carte
action-fold = jeter toute la main

## Jackaroo: the table as text

diagram-marbles = ⓪①②③
diagram-partner = { $player }, { $team }
diagram-player = { $marble } { $who }  base { $base }  maison { $home }  sécurité { $safe }  main { $hand }
diagram-table = table { $rules }, { $dealer } distribue, { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } dans la pioche : { $status }
to-deal = il faut distribuer
to-burn = { $player } doit brûler une carte

## Jackaroo: house rules

setting-players = Joueurs
setting-mode = Mode
mode-normal = Normal
mode-complex = Complexe
group-cards = Cartes
group-movement = Déplacements
group-seats = Places
group-dealing = Distribution
rule-with-value = { $name } : { $value }
cells = { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
blockade-same = deux billes de même couleur
blockade-any = deux billes quelconques
blockade-off = aucun
jack-own = la vôtre avec celle de n’importe qui
jack-rivals = la vôtre avec celle d’un adversaire
jack-any = deux billes quelconques
rounds-standard = comme d’habitude
separator-rounds = { ", puis " }

option-track = Longueur du parcours
option-track-description = Le parcours compte ce nombre de cases, un multiple de 4 de 64 à 100.
option-branch = Entrée de la zone de sécurité
option-branch-description = La zone de sécurité quitte le parcours ce nombre de cases avant la base.
option-blockade = Barrage
option-blockade-description = De deux billes qui se suivent, la première est protégée si elles sont de même couleur, toujours, ou jamais.
option-pass-own = Dépasser ses billes
option-pass-own-description = Sur le parcours, une bille peut dépasser une bille non protégée de sa couleur.
option-lap = Tour supplémentaire
option-lap-description = Une bille qui ne peut pas entrer dans sa zone de sécurité avec ce compte repart pour un tour.
option-fold = Jeter sa main
option-fold-description = Qui ne peut pas jouer jette toute sa main et attend la donne suivante.
option-five-enters = Le 5 fait entrer
option-five-enters-description = Un 5 qui pousse fait aussi entrer une bille adverse dans sa zone de sécurité.
option-king-kills-own = Le Roi capture ses billes
option-king-kills-own-description = Un Roi qui balaie capture aussi les billes non protégées de sa couleur.
option-queen-burns = La Dame fait brûler
option-queen-burns-description = Une Dame peut faire brûler une carte au joueur suivant.
option-red-jack = Valet rouge
option-red-jack-description = Un Valet rouge avance de 11, et seul un Valet noir échange.
option-keep-order = Garder l’ordre
option-keep-order-description = Ni un échange ni un 4 ne peut changer l’ordre de vos billes.
option-no-base-swap = Pas d’échange sur une base
option-no-base-swap-description = Un Valet ne peut retirer d’aucune base la bille d’une autre couleur.
option-king-sweeps = Le Roi balaie
option-king-sweeps-description = En mode normal aussi, un Roi peut avancer de 13 en capturant tout sur son chemin.
option-five-pushes = Le 5 pousse
option-five-pushes-description = En mode normal aussi, un 5 peut déplacer la bille de n’importe qui.
option-ten-burns = Le 10 fait brûler
option-ten-burns-description = En mode normal aussi, un 10 peut faire brûler une carte au joueur suivant.
option-deal = Cartes par donne
option-deal-description = Chacun reçoit ce nombre de cartes : d’une à trois tailles de 2 à 6, à tour de rôle.
option-pass-one = Un seul dépassement
option-pass-one-description = Une bille en dépasse au plus une autre.
option-low-ace = As faible
option-low-ace-description = L’As ne vaut pas 11.
option-kill-own = Capturer ses billes
option-kill-own-description = Sur le parcours, une bille peut s’arrêter sur une bille non protégée de sa couleur, et la capture.
option-shut-gate = Porte fermée
option-shut-gate-description = Une bille sur la dernière case avant une zone de sécurité en barre l’entrée.
option-no-teams = Sans équipes
option-no-teams-description = Les quatre joueurs jouent chacun pour soi.
option-play-right = Jeu vers la droite
option-play-right-description = La donne et le tour passent à droite. Les billes vont toujours dans le sens des aiguilles d’une montre.
option-jack = Échange du Valet
option-jack-description = Un Valet échange votre bille avec celle de n’importe qui, la vôtre avec celle d’un adversaire seulement, ou deux billes quelconques.
option-red-queen-burns = La Dame rouge fait brûler
option-red-queen-burns-description = Une Dame rouge peut faire brûler une carte au joueur suivant.
option-head-start = Départ anticipé
option-head-start-description = Chaque joueur commence avec une bille sur sa base.
