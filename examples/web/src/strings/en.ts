export const en = {
  direction: "ltr",
  list: (items: string[]) => items.filter(Boolean).join(", "),
  labelled: (label: string, text: string) => `${label}: ${text}`,

  title: "Jackaroo, checkers and draughts",
  games: { jackaroo: "Jackaroo", checkers: "Checkers", draughts: "Draughts" },
  taglines: {
    jackaroo: "Cards and marbles, for two to four",
    checkers: "The classic, on 64 squares",
    draughts: "Twelve games from round the world",
  },
  goals: {
    jackaroo:
      "Race your marbles from home, round the track, to your safe zone. Tap a card, then what is lit.",
    checkers: "Tap a lit piece, then each square that it lands on.",
    draughts: "Tap a lit piece, then each square that it lands on.",
  },
  translations: "The Arabic and French texts are model-written.",
  language: "Language",
  pace: "Pace",
  paces: { relaxed: "Relaxed", quick: "Quick", instant: "No pauses" },
  loading: "Loading…",
  chooseGame: "Choose a game",
  play: "Play",
  replacesGame: "This replaces the game in progress",
  resume: "Back to your game",
  houseRules: "House rules",
  offAndOn: ["off", "on"],
  seats: "Who plays",
  person: "Person",
  you: "You",
  level: (level: number) => `Level ${level}`,
  levels: {
    1: "Bot 1: gentle",
    2: "Bot 2: easy",
    3: "Bot 3: fair",
    4: "Bot 4: hard",
    5: "Bot 5: best",
  },
  nameFor: (color: string) => `Name for ${color}`,
  playedBy: (color: string) => `Who plays ${color}`,
  marbleColors: ["Blue", "Red", "Green", "Yellow"],
  sideColors: ["Black", "White"],
  team: (team: number) => `Team ${team === 0 ? "A" : "B"}`,

  close: "Close",
  cancel: "Cancel",
  home: "New game",
  hint: "Hint",
  undo: "Undo",
  moves: "Moves",
  menu: "More",
  resign: "Resign",
  confirmResign: (name: string) => `Resign the game for ${name}?`,
  download: "Download the record",
  showsEveryHand: "The record shows every hand. Download it before the game is over?",

  yourTurn: "Your turn",
  thinking: (name: string) => `${name} is thinking…`,
  dealing: "Dealing…",
  passTo: (name: string) => `Pass the screen to ${name}`,
  showCards: (name: string) => `I am ${name}: show my cards`,
  choosePiece: "choose a piece",
  chooseMarble: "choose a marble",
  chooseSquare: "choose where it goes",
  chooseHuff: "choose a piece to huff",
  keepJumping: "jump again",
  mustBurn: "you must burn a card",
  noPlay: "no card can be played",
  taps: { burn: "Make the next player burn", discard: "Discard", fold: "Fold" },
  burnThis: "Burn this card",
  back: "Back",

  board: "Board",
  hand: "Your cards",
  empty: "empty",
  states: { lit: "can be chosen", chosen: "chosen", plain: "" },
  cannotBePlayed: "cannot be played now",
  cell: (cell: string) => `Cell ${cell}`,
  homeOf: (name: string) => `Home of ${name}`,
  safeCell: (cell: string, name: string) => `Safe cell ${cell} of ${name}`,
  marbleOf: (name: string) => `marble of ${name}`,
  protectedMarble: "protected",
  marbles: (count: number) => `marbles: ${count}`,
  pieces: (count: number) => `pieces: ${count}`,
  cards: (count: number) => `cards: ${count}`,
  steps: (count: number) => `steps: ${count}`,
  drawPile: (count: number) => `Cards still to deal: ${count}`,
  topCard: (card: string) => `Last card played: ${card}`,

  youWin: "You win!",
  playAgain: "Play again",
  review: "Review the game",
  stepTo: { first: "The start", previous: "Previous move", next: "Next move", last: "The end" },
  moveOf: (ply: number, total: number) => `Move ${ply} of ${total}`,
  grades: {
    sound: "a sound move",
    inaccuracy: "inaccuracy",
    mistake: "mistake",
    blunder: "blunder",
  },
  nextMistake: "Next mistake",
  showBetter: "Better move",
  better: "Better",
  judging: (ply: number, total: number) => `Judging move ${ply} of ${total}…`,
  judged: (mistakes: number, blunders: number) => `Mistakes: ${mistakes}. Blunders: ${blunders}.`,

  botFailed: "The computer could not think",
  retry: "Try again",
  cannotLoad: "The game could not be loaded. Check the connection, and reload the page.",
  cannotSave: "This game cannot be stored, so a reload would lose it. You can download its record.",
  cannotRestore: "The stored game could not be restored. It has been left as it is.",
  downloadCopy: "Download a copy",
  replaceDamaged: "Replace the stored game that could not be restored?",
  replace: "Replace it",
  otherTab: "Play has gone on in another tab",
  continueHere: "Continue here",

  openRecord: "Open a record…",
  cannotOpen: (file: string) => `${file} could not be opened.`,
  emptyFile: "It is empty.",
  hugeFile: (megabytes: number) => `It is larger than ${megabytes} MB.`,
  noGame: "It cannot be read:",
  unreadableGame: "This game cannot be read:",
  firstGames: (shown: number, total: number) => `These are the first ${shown} of ${total}.`,
  repaired: "The record was opened, with warnings:",

  /** Fluent messages that replace the package's in Jackaroo's move list. */
  briefMoves: `
played = { $player }: { $words }
action-discard = , discarded
action-fold = no play
`,
  /** Fluent messages that shorten the package's, to print on the cards. */
  cardFaces: `
steps = { $count }
use-field = Out
use-forward = +{ $distance }
use-backward = −{ $distance }
use-split = Split
use-swap = Swap
use-swap-rivals = Swap rival
use-swap-any = Swap any
use-push = Push { $distance }
use-push-entering = Push { $distance }
use-sweep = Sweep { $distance }
use-sweep-own = Sweep { $distance }
use-burn = Burn
`,
};

/** Every language has each of these. */
export type Strings = typeof en;
