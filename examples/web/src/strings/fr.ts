import type { Strings } from "./en";

/** Model-written. */
export const fr: Strings = {
  direction: "ltr",
  list: (items) => items.filter(Boolean).join(", "),
  labelled: (label, text) => `${label}\u00A0: ${text}`,

  title: "Jackaroo, dames anglaises et dames",
  games: { jackaroo: "Jackaroo", checkers: "Dames anglaises", draughts: "Dames" },
  taglines: {
    jackaroo: "Cartes et billes, de deux à quatre",
    checkers: "Le classique, sur 64 cases",
    draughts: "Douze jeux du monde entier",
  },
  goals: {
    jackaroo:
      "Menez vos billes de la maison à votre zone de sécurité. Touchez une carte, puis ce qui s’allume.",
    checkers: "Touchez une pièce allumée, puis chaque case où elle se pose.",
    draughts: "Touchez une pièce allumée, puis chaque case où elle se pose.",
  },
  translations: "Les textes arabes et français sont écrits par un modèle de langue.",
  language: "Langue",
  pace: "Rythme",
  paces: { relaxed: "Tranquille", quick: "Rapide", instant: "Sans pause" },
  loading: "Chargement…",
  chooseGame: "Choisissez une partie",
  play: "Jouer",
  replacesGame: "La partie en cours sera remplacée",
  resume: "Reprendre la partie",
  houseRules: "Règles maison",
  offAndOn: ["non", "oui"],
  seats: "Qui joue",
  person: "Humain",
  you: "Vous",
  level: (level) => `Niveau ${level}`,
  levels: {
    1: "Robot 1, doux",
    2: "Robot 2, facile",
    3: "Robot 3, moyen",
    4: "Robot 4, fort",
    5: "Robot 5, expert",
  },
  nameFor: (color) => `Nom pour ${color}`,
  playedBy: (color) => `Qui joue ${color}`,
  marbleColors: ["Bleu", "Rouge", "Vert", "Jaune"],
  sideColors: ["Noir", "Blanc"],
  team: (team) => `Équipe ${team === 0 ? "A" : "B"}`,

  close: "Fermer",
  cancel: "Annuler",
  home: "Nouvelle partie",
  hint: "Conseil",
  undo: "Revenir",
  moves: "Coups",
  menu: "Plus",
  resign: "Abandonner",
  confirmResign: (name) => `Abandonner la partie pour ${name}\u00A0?`,
  download: "Télécharger la partie",
  showsEveryHand: "Le fichier montre toutes les mains. Le télécharger avant la fin\u00A0?",

  yourTurn: "À vous",
  thinking: (name) => `${name} réfléchit…`,
  dealing: "Distribution…",
  passTo: (name) => `Passez l’écran à ${name}`,
  showCards: (name) => `Je suis ${name}\u00A0: voir mes cartes`,
  choosePiece: "choisissez une pièce",
  chooseMarble: "choisissez une bille",
  chooseSquare: "choisissez sa destination",
  chooseHuff: "choisissez la pièce à souffler",
  keepJumping: "continuez la rafle",
  mustBurn: "vous devez brûler une carte",
  noPlay: "aucune carte n’est jouable",
  taps: { burn: "Faire brûler une carte", discard: "Défausser", fold: "Jeter sa main" },
  burnThis: "Brûler cette carte",
  back: "Retour",

  board: "Plateau",
  hand: "Vos cartes",
  empty: "vide",
  states: { lit: "choix possible", chosen: "choix en cours", plain: "" },
  cannotBePlayed: "injouable pour l’instant",
  cell: (cell) => `Case ${cell}`,
  homeOf: (name) => `Maison de ${name}`,
  safeCell: (cell, name) => `Case de sécurité ${cell} de ${name}`,
  marbleOf: (name) => `bille de ${name}`,
  protectedMarble: "protégée",
  marbles: (count) => `billes : ${count}`,
  pieces: (count) => `pièces : ${count}`,
  cards: (count) => `cartes : ${count}`,
  steps: (count) => `${count} pas`,
  drawPile: (count) => `Cartes à distribuer : ${count}`,
  topCard: (card) => `Dernière carte jouée : ${card}`,

  youWin: "Vous avez gagné\u00A0!",
  playAgain: "Rejouer",
  review: "Revoir la partie",
  stepTo: { first: "Le début", previous: "Coup précédent", next: "Coup suivant", last: "La fin" },
  moveOf: (ply, total) => `Coup ${ply} sur ${total}`,
  grades: { sound: "un bon coup", inaccuracy: "imprécision", mistake: "erreur", blunder: "gaffe" },
  nextMistake: "Erreur suivante",
  showBetter: "Meilleur coup",
  better: "Mieux",
  judging: (ply, total) => `Analyse du coup ${ply} sur ${total}…`,
  judged: (mistakes, blunders) => `Erreurs : ${mistakes}. Gaffes : ${blunders}.`,

  botFailed: "L’ordinateur n’a pas pu réfléchir",
  retry: "Réessayer",
  cannotLoad: "Le jeu n’a pas pu être chargé. Vérifiez la connexion et rechargez la page.",
  cannotSave:
    "Cette partie ne peut pas être enregistrée : recharger la page la perdrait. Vous pouvez la télécharger.",
  cannotRestore: "La partie enregistrée n’a pas pu être reprise. Elle est restée intacte.",
  downloadCopy: "Télécharger une copie",
  replaceDamaged: "Remplacer la partie enregistrée qui n’a pas pu être reprise\u00A0?",
  replace: "La remplacer",
  otherTab: "Le jeu a continué dans un autre onglet",
  continueHere: "Continuer ici",

  openRecord: "Ouvrir une partie…",
  cannotOpen: (file) => `Impossible d’ouvrir ${file}.`,
  emptyFile: "Le fichier est vide.",
  hugeFile: (megabytes) => `Le fichier dépasse ${megabytes} Mo.`,
  noGame: "Il est illisible\u00A0:",
  unreadableGame: "Cette partie est illisible\u00A0:",
  firstGames: (shown, total) => `Voici les ${shown} premières sur ${total}.`,
  repaired: "La partie a été ouverte, avec des avertissements\u00A0:",

  briefMoves: `
played = { $player }\u00A0: { $words }
action-discard = , à la défausse
action-fold = aucun coup
`,
  cardFaces: `
steps = { $count }
use-field = Sortir
use-forward = +{ $distance }
use-backward = −{ $distance }
use-split = Partager
use-swap = Échanger
use-swap-rivals = Échanger
use-swap-any = Échanger
use-push = Pousser { $distance }
use-push-entering = Pousser { $distance }
use-sweep = Balayer { $distance }
use-sweep-own = Balayer { $distance }
use-burn = Brûler
`,
};
