## Jackaroo: events and endings. Model-written.

team = الفريق { $number }
team-of = فريق { $first } و{ $second }
separator-clauses = { "؛ " }
dealt = توزيع { $player }: { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
       *[other] { $count } ورقة
    } لكل لاعب
dealt-hand = أوراقك: { $cards }
dealt-spare = تبقى ورقة { $card } وتُحرق في كومة النار
played = حركة { $player }: { $words }
fielded = ينزل حجر { $player } إلى القاعدة في الخانة { $cell }
moved = يتحرك حجر { $player } من { $from } إلى { $to }
swapped = يُبدَّل الحجران في الخانتين { $first } و{ $second }
killed = يُقتل حجر { $player } في الخانة { $cell } ويعود إلى البيت
must-burn = على { $player } حرق ورقة
burned = تُحرق ورقة { $card } من يد { $player }
folded = تُرمى أوراق { $player } كلها في كومة النار: { $cards }
ended = { $outcome }: { $ending }
reshuffled = تُخلط الأوراق وينتقل التوزيع إلى { $player }
all-safe = كل أحجار { $team } في منطقة الأمان

## Jackaroo: a refused move

deal-due = يجب توزيع الأوراق أولًا
card-not-held = ورقة { $card } ليست في اليد
burn-due = يجب حرق ورقة برميها في كومة النار
play-forced = اللعب إجباري، وهذه الحركة ممكنة: { $words }
play-forced-unnamed = اللعب إجباري، وهناك حركة ممكنة
fold-due = على هذه الطاولة، من لا يستطيع اللعب يرمي أوراقه كلها
no-folding = لا يجوز رمي الأوراق كلها على هذه الطاولة
nothing-to-burn = ليس مع اللاعب التالي ورقة يحرقها
home-empty = لا يوجد حجر في البيت
base-taken = على القاعدة، في الخانة { $cell }، حجر من لونها
no-marble = لا يوجد حجر في الخانة { $cell }
not-your-marble = الحجر في الخانة { $cell } للاعب آخر
on-own-base = الحجر في الخانة { $cell } على قاعدته، فلا يحرّكه لاعب آخر
blocked-by-protected = لا يمكن للحجر في الخانة { $from } تجاوز الحجر المحمي في الخانة { $protected } ولا قتله
blocked-by-own = لا يمكن للحجر في الخانة { $from } تجاوز حجر من لونه في الخانة { $own } ولا التوقف فوقه
kill-on-base = لا يمكن للحجر في الخانة { $from } أن يقتل على قاعدته في الخانة { $base }: لا يكون ذلك إلا بإنزال حجر من البيت
overshoot = الحجر في الخانة { $cell } سيتجاوز آخر منطقة الأمان
in-safe-zone = الحجر في الخانة { $cell } داخل منطقة الأمان، فلا يتحرك إلا للأمام
swap-protected = الحجر في الخانة { $cell } محمي، فلا يمكن تبديله
swap-same-color = الحجر في الخانة { $cell } من اللون نفسه: التبديل يكون بحجر لاعب آخر
split-same-marble = تُقسَّم السبعة على حجرين مختلفين، والحجر في الخانة { $cell } تحرّك للتو
split-ends-game = يجب لعب الخطوات السبع كلها، والجزء الأول سينهي اللعبة
not-at-table = لا يوجد على هذه الطاولة لاعب رقمه { $number }
changes-order = على هذه الطاولة يجب أن يبقى الحجران في الخانتين { $from } و{ $other } على ترتيبهما
swap-off-base = الحجر في الخانة { $cell } على قاعدة، فلا يمكن تبديله على هذه الطاولة
swap-partner = الحجر في الخانة { $cell } للشريك: التبديل على هذه الطاولة يكون بحجر الخصم
passes-two = لا يتجاوز الحجر في الخانة { $from } إلا حجرًا واحدًا، وفي الخانة { $second } حجر ثانٍ
gate-shut = لا يمكن للحجر في الخانة { $from } دخول منطقة الأمان متجاوزًا الحجر في الخانة { $gate }

## Jackaroo: a misused card

cannot-field = ورقة { $card } لا تُنزل حجرًا من البيت
cannot-travel = ورقة { $card } لا تحرّك الحجر بالخطوات
cannot-split = ورقة { $card } لا تُقسَّم على حجرين
cannot-swap = ورقة { $card } لا تبدّل الأحجار
cannot-burn = ورقة { $card } لا تُجبر على حرق ورقة
only-forward = ورقة { $card } تحرّك للأمام لا للخلف
only-backward = ورقة { $card } تحرّك للخلف لا للأمام
wrong-count = ورقة { $card } لا تحرّك الحجر { $distance }
part-of-seven = يجب تحريك حجر آخر { $distance } لإكمال ورقة { $card }
needs-rule = ورقة { $card } لا تُلعب هكذا إلا مع قانون «{ $name }»
red-jack = الولد الأسود وحده يبدّل على هذه الطاولة، وورقة { $card } حمراء
low-ace = ورقة { $card } لا تحرّك 11 خطوة على هذه الطاولة
black-queen = البنت الحمراء وحدها تُجبر على الحرق على هذه الطاولة، وورقة { $card } سوداء

## Jackaroo: taps

stage-waiting = لم يحن دورك بعد
stage-card = اختر ورقة
stage-use = اختر حجرًا أو استخدامًا آخر للورقة
stage-other-marble = اختر الحجر الآخر للتبديل
stage-rest = اختر الحجر الذي يتحرك { $distance } لإكمال السبعة
tap-no-play = لا يمكن لعب ورقة { $card }، ويمكن لعب غيرها
tap-card-due = اختر ورقة أولًا
tap-card-chosen = اخترت ورقة { $card }: تراجع لاختيار غيرها
tap-marble-due = اختر حجرًا خارج البيت
tap-destination-due = اختر الخانة التي يذهب إليها الحجر
tap-move-ready = اكتملت الحركة: العبها أو تراجع
tap-no-such-place = لا يوجد هذا المكان على اللوح
tap-others-place = هذا المكان يخص { $player }، وليس لك تحريك الأحجار فيه
tap-out-of-reach = الورقة لا توصل الحجر إلى هناك
tap-nothing-to-swap = لا يوجد حجر يمكن تبديله بالحجر في الخانة { $cell }
tap-no-rest = لا يوجد حجر آخر يمكنه أن يتحرك { $distance } لإكمال السبعة

## Jackaroo: a refused text or deal

no-card = النص { $text } ليس حركة: تبدأ الحركة بقيمة الورقة ونوعها، مثل { $fielding } أو { $moving }
unknown-action = النص { $text } ليس استخدامًا لورقة: يُكتب الاستخدام مثل { $examples } أو { $last }
steps-out-of-range = يتحرك الحجر من خطوة واحدة إلى 13 خطوة
split-steps = لكل جزء من السبعة خطوة واحدة على الأقل، ومجموعهما سبع خطوات
no-such-cell = لا توجد خانة { $text }: الخانة رقم على المسار، أو من s1 إلى s4
not-a-card = النص { $text } ليس ورقة: تُكتب قيمة من A23456789TJQK ثم نوع من SHDC
card-listed-twice = ورقة { $card } مذكورة مرتين
deal-not-due = لم يحن وقت التوزيع: ما زالت مع اللاعبين أوراق
deal-not-hands = يكون التوزيع على 2 إلى 4 لاعبين، بالعدد نفسه من الأوراق، وبورقة على الأقل
deal-hand-count = عدد الأيدي في التوزيع { $found }، وعدد اللاعبين { $expected }
deal-hand-size = عدد الأوراق لكل لاعب في هذه اللفة { $expected } وليس { $found }
deal-card-twice = ورقة { $card } موزّعة مرتين
deal-not-in-pile = ورقة { $card } ليست في كومة الأوراق
deal-too-short = عدد الأوراق المتاحة من كومة الأوراق { $found }، وتحتاج هذه اللفة إلى { $expected }
