## Seats, turns and outcomes. Model-written.

player = Joueur { $number }
to-move = { $player } doit jouer
turn-player = c’est à { $player } de jouer
turn-chance = une donne ou un lancer est attendu
turn-over = la partie est terminée ({ $outcome })
outcome-win = { $team } l’emporte
outcome-draw = égalité
outcome-none = sans résultat
game-over = la partie est terminée
no-such-player = il n’y a pas de joueur { $number }
no-such-ending = cette partie ne peut pas se terminer ainsi
out-of-turn = { $player } ne peut pas jouer maintenant : { $turn }
tap-out-of-turn = c’est le tour d’un autre joueur
resigned = { $player } a abandonné
timed-out = { $player } a dépassé son temps
abandoned = la partie a été interrompue
