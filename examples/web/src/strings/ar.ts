import type { Strings } from "./en";

/** Model-written. */
export const ar: Strings = {
  direction: "rtl",
  list: (items) => items.filter(Boolean).join("، "),
  labelled: (label, text) => `${label}: ${text}`,

  title: "جاكارو والداما",
  games: { jackaroo: "جاكارو", checkers: "الداما الإنجليزية", draughts: "الداما" },
  taglines: {
    jackaroo: "ورق وأحجار، من لاعبَين إلى أربعة",
    checkers: "اللعبة المعروفة، على 64 مربعًا",
    draughts: "اثنتا عشرة لعبة من أنحاء العالم",
  },
  goals: {
    jackaroo: "أوصل أحجارك من البيت إلى منطقة الأمان. اضغط على ورقة، ثم على ما يضيء.",
    checkers: "اضغط على قطعة مضاءة، ثم على كل مربع تنزل فيه.",
    draughts: "اضغط على قطعة مضاءة، ثم على كل مربع تنزل فيه.",
  },
  translations: "النصوص العربية والفرنسية كتبها نموذج لغوي.",
  language: "اللغة",
  pace: "السرعة",
  paces: { relaxed: "هادئة", quick: "سريعة", instant: "بلا توقف" },
  loading: "جارٍ التحميل…",
  chooseGame: "اختر لعبة",
  play: "العب",
  replacesGame: "ستحل محل اللعبة الجارية",
  resume: "عودة إلى لعبتك",
  houseRules: "قوانين البيت",
  offAndOn: ["لا", "نعم"],
  seats: "من يلعب",
  person: "شخص",
  you: "أنت",
  level: (level) => `مستوى ${level}`,
  levels: {
    1: "حاسوب 1: مبتدئ",
    2: "حاسوب 2: سهل",
    3: "حاسوب 3: متوسط",
    4: "حاسوب 4: صعب",
    5: "حاسوب 5: خبير",
  },
  nameFor: (color) => `اسم اللاعب ${color}`,
  playedBy: (color) => `من يلعب باللون ${color}`,
  marbleColors: ["الأزرق", "الأحمر", "الأخضر", "الأصفر"],
  sideColors: ["الأسود", "الأبيض"],
  team: (team) => `فريق ${team === 0 ? "أ" : "ب"}`,

  close: "إغلاق",
  cancel: "إلغاء",
  home: "لعبة جديدة",
  hint: "تلميح",
  undo: "تراجع",
  moves: "الحركات",
  menu: "المزيد",
  resign: "انسحاب",
  confirmResign: (name) => `تأكيد انسحاب ${name}؟`,
  download: "تنزيل سجل اللعبة",
  showsEveryHand: "السجل يكشف أوراق الجميع. هل تريد تنزيله قبل نهاية اللعبة؟",

  yourTurn: "دورك",
  thinking: (name) => `الدور على ${name}…`,
  dealing: "جارٍ توزيع الورق…",
  passTo: (name) => `سلّم الشاشة إلى ${name}`,
  showCards: (name) => `أنا ${name}: أظهر أوراقي`,
  choosePiece: "اختر قطعة",
  chooseMarble: "اختر حجرًا",
  chooseSquare: "اختر إلى أين تذهب",
  chooseHuff: "اختر القطعة التي تُنفخ",
  keepJumping: "تابع القفز",
  mustBurn: "عليك حرق ورقة",
  noPlay: "لا توجد ورقة يمكن لعبها",
  taps: { burn: "احرق ورقة اللاعب التالي", discard: "ارمِ الورقة", fold: "ارمِ كل الأوراق" },
  burnThis: "احرق هذه الورقة",
  back: "رجوع",

  board: "اللوح",
  hand: "أوراقك",
  empty: "لا شيء",
  states: { lit: "خيار متاح", chosen: "تم الاختيار", plain: "" },
  cannotBePlayed: "لا يمكن لعبها الآن",
  cell: (cell) => `الخانة ${cell}`,
  homeOf: (name) => `بيت ${name}`,
  safeCell: (cell, name) => `خانة الأمان ${cell} عند ${name}`,
  marbleOf: (name) => `حجر ${name}`,
  protectedMarble: "محمي",
  marbles: (count) => `الأحجار: ${count}`,
  pieces: (count) => `القطع: ${count}`,
  cards: (count) => `الأوراق: ${count}`,
  steps: (count) => `الخطوات: ${count}`,
  drawPile: (count) => `الأوراق الباقية للتوزيع: ${count}`,
  topCard: (card) => `آخر ورقة لُعبت: ${card}`,

  youWin: "فزت!",
  playAgain: "العب مجددًا",
  review: "مراجعة اللعبة",
  stepTo: { first: "البداية", previous: "الحركة السابقة", next: "الحركة التالية", last: "النهاية" },
  moveOf: (ply, total) => `الحركة ${ply} من ${total}`,
  grades: {
    sound: "حركة سليمة",
    inaccuracy: "حركة غير دقيقة",
    mistake: "خطأ",
    blunder: "خطأ فادح",
  },
  nextMistake: "الخطأ التالي",
  showBetter: "الحركة الأفضل",
  better: "الأفضل",
  judging: (ply, total) => `جارٍ تقييم الحركة ${ply} من ${total}…`,
  judged: (mistakes, blunders) => `الأخطاء: ${mistakes}. الأخطاء الفادحة: ${blunders}.`,

  botFailed: "تعذّر على الحاسوب التفكير",
  retry: "أعد المحاولة",
  cannotLoad: "تعذّر تحميل اللعبة. تحقق من الاتصال ثم أعد تحميل الصفحة.",
  cannotSave: "تعذّر حفظ هذه اللعبة، وستضيع إن أعدت تحميل الصفحة. يمكنك تنزيل سجلها.",
  cannotRestore: "تعذّرت استعادة اللعبة المحفوظة، وقد تُركت كما هي.",
  downloadCopy: "تنزيل نسخة",
  replaceDamaged: "هل تريد استبدال اللعبة المحفوظة التي تعذّرت استعادتها؟",
  replace: "استبدلها",
  otherTab: "استمر اللعب في علامة تبويب أخرى",
  continueHere: "تابع هنا",

  openRecord: "فتح سجل لعبة…",
  cannotOpen: (file) => `تعذّر فتح ${file}.`,
  emptyFile: "الملف فارغ.",
  hugeFile: (megabytes) => `حجم الملف أكبر من ${megabytes} ميغابايت.`,
  noGame: "تعذّرت قراءته:",
  unreadableGame: "تعذّرت قراءة هذه اللعبة:",
  firstGames: (shown, total) => `هذه أول ${shown} من أصل ${total}.`,
  repaired: "فُتح السجل مع تنبيهات:",

  briefMoves: `
played = { $player }: { $words }
action-discard = ، إلى كومة النار
action-fold = لا حركة
`,
  cardFaces: `
steps = { $count }
use-field = إنزال
use-forward = +{ $distance }
use-backward = −{ $distance }
use-split = تقسيم
use-swap = تبديل
use-swap-rivals = تبديل
use-swap-any = تبديل
use-push = دفع { $distance }
use-push-entering = دفع { $distance }
use-sweep = كنس { $distance }
use-sweep-own = كنس { $distance }
use-burn = حرق
`,
};
