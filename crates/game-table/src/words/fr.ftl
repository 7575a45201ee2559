## What happens at a table. Model-written.

app-sat = { $player } a pris place
app-left = { $player } a quitté la table
app-returned = { $player } est de retour
app-slow = un coup est joué pour { $player }, qui a trop tardé
app-offered-draw = { $player } propose la nulle
app-offered-take-back = { $player } demande à reprendre un coup
app-offered-rematch = { $player } demande une revanche
app-accepted = { $player } accepte
app-declined = { $player } dit non
app-resigned = { $player } a abandonné
app-timed-out = { $player } a dépassé son temps
app-lapsed = la proposition a expiré
app-took-back = le coup a été repris

## Refusals. Model-written.

app-not-your-seat = cette place n’est pas la vôtre
app-not-playing = il faut être dans la partie pour cela
app-seat-taken = cette place n’est pas libre
app-bad-name = un nom a 40 caractères au plus, sur une ligne
app-table-full = la table n’accepte plus de connexion
app-not-started = la partie n’a pas commencé
app-not-over = il faut attendre la fin de la partie
app-away = l’ordinateur joue à votre place jusqu’à votre retour
app-stale = la partie a changé entre-temps
app-already-done = c’est déjà fait
app-not-allowed = cette table ne le permet pas maintenant
app-no-take-back = aucun coup ne peut être repris
app-no-offer = aucune proposition n’attend votre réponse
app-offer-open = une autre proposition attend sa réponse
app-too-many-offers = vous l’avez trop demandé dans cette partie
app-busy = votre dernière demande est encore à l’étude
