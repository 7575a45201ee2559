## Jackaroo: cards and their uses. Model-written.

rank-ace = الإكّه
rank-jack = الولد
rank-queen = البنت
rank-king = الشايب
rank-number = { $number ->
        [2] الاثنين
        [3] الثلاثة
        [4] الأربعة
        [5] الخمسة
        [6] الستة
        [7] السبعة
        [8] الثمانية
        [9] التسعة
       *[10] العشرة
    }
card = { $rank } { $suit }
no-cards = لا أوراق
separator-cards = { " و" }
# Always in the accusative.
steps = { $count ->
        [zero] صفر خطوة
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $count } خطوات
        [many] { $count } خطوةً
       *[other] { $count } خطوة
    }
use-field = إنزال حجر من البيت إلى القاعدة
use-forward = تحريك حجر { $distance } للأمام
use-backward = تحريك حجر { $distance } للخلف
use-split = تقسيم { $distance } على حجرين من أحجارك
use-swap = تبديل حجر لك بحجر لاعب آخر
use-swap-rivals = تبديل حجر لك بحجر للخصم
use-swap-any = تبديل أي حجرين مختلفين في اللون
use-push = تحريك حجر لاعب آخر { $distance } للأمام
use-push-entering = تحريك حجر لاعب آخر { $distance } للأمام، ولو إلى منطقة الأمان الخاصة بالخصم
use-sweep = تحريك حجر { $distance } للأمام، مع قتل أحجار الآخرين في طريقه
use-sweep-own = تحريك حجر { $distance } للأمام، مع قتل كل حجر في طريقه حتى أحجارك
use-burn = إجبار اللاعب التالي على حرق ورقة
move = { $card } ({ $action })
action-forward = تحريك الحجر من الخانة { $from } للأمام { $distance }
action-backward = تحريك الحجر من الخانة { $from } للخلف { $distance }
action-split = تحريك الحجر من الخانة { $first } للأمام { $distance }، ثم الحجر من الخانة { $second } للأمام { $rest }
action-swap = تبديل الحجرين في الخانتين { $first } و{ $second }
action-discard = رمي الورقة في كومة النار
action-fold = رمي الأوراق كلها في كومة النار

## Jackaroo: the table as text

diagram-marbles = ⓪①②③
diagram-partner = { $player }، { $team }
diagram-player = { $marble } { $who }  القاعدة { $base }  البيت { $home }  منطقة الأمان { $safe }  الأوراق { $hand }
diagram-table = الطاولة { $rules }، التوزيع عند { $dealer }، { $count ->
        [zero] كومة الأوراق فارغة
        [one] في كومة الأوراق ورقة واحدة
        [two] في كومة الأوراق ورقتان
        [few] في كومة الأوراق { $count } أوراق
        [many] في كومة الأوراق { $count } ورقةً
       *[other] في كومة الأوراق { $count } ورقة
    }: { $status }
to-deal = حان وقت التوزيع
to-burn = على { $player } حرق ورقة

## Jackaroo: house rules

setting-players = عدد اللاعبين
setting-mode = النمط
mode-normal = عادي
mode-complex = كمبلكس
group-cards = الأوراق
group-movement = الحركة
group-seats = المقاعد
group-dealing = التوزيع
rule-with-value = { $name }: { $value }
cells = { $count ->
        [zero] صفر خانة
        [one] خانة واحدة
        [two] خانتان
        [few] { $count } خانات
        [many] { $count } خانةً
       *[other] { $count } خانة
    }
blockade-same = حجران من لون واحد
blockade-any = أي حجرين
blockade-off = بلا سدّ
jack-own = حجرك بحجر أي لاعب
jack-rivals = حجرك بحجر الخصم
jack-any = أي حجرين
rounds-standard = المعتاد
separator-rounds = { " ثم " }

option-track = طول المسار
option-track-description = عدد خانات المسار، وهو من مضاعفات 4 بين 64 و100.
option-branch = مدخل منطقة الأمان
option-branch-description = تتفرع منطقة الأمان من المسار قبل القاعدة بهذا العدد من الخانات.
option-blockade = السدّ
option-blockade-description = إذا تتابع حجران فالأول محمي: إن كانا من لون واحد، أو دائمًا، أو لا يُحمى أبدًا.
option-pass-own = تجاوز أحجارك
option-pass-own-description = يمكن للحجر على المسار أن يتجاوز حجرًا من لونه إن لم يكن محميًا.
option-lap = دورة إضافية
option-lap-description = الحجر الذي لا تسمح له قيمة الورقة بدخول منطقة الأمان يكمل الدوران على المسار.
option-fold = رمي الأوراق كلها
option-fold-description = من لا يستطيع اللعب يرمي أوراقه كلها وينتظر اللفة التالية.
option-five-enters = الخمسة تُدخل منطقة الأمان
option-five-enters-description = الخمسة التي تحرّك حجر الخصم تُدخله أيضًا إلى منطقة الأمان الخاصة به.
option-king-kills-own = الشايب يقتل أحجارك
option-king-kills-own-description = عندما يتحرك الشايب 13 خطوة يقتل أيضًا الأحجار غير المحمية من لونه.
option-queen-burns = البنت تحرق
option-queen-burns-description = يمكن للبنت أن تجبر اللاعب التالي على حرق ورقة.
option-red-jack = الولد الأحمر
option-red-jack-description = الولد الأحمر يحرّك 11 خطوة، والولد الأسود وحده يبدّل.
option-keep-order = الحفاظ على الترتيب
option-keep-order-description = لا يجوز أن يغيّر التبديل أو الأربعة ترتيب أحجارك.
option-no-base-swap = لا تبديل من القاعدة
option-no-base-swap-description = لا يبدّل الولد حجرًا من لون آخر وهو على قاعدة أي لاعب.
option-king-sweeps = الشايب يقتل في طريقه
option-king-sweeps-description = في اللعب العادي أيضًا، يمكن للشايب أن يحرّك 13 خطوة ويقتل كل حجر في الطريق.
option-five-pushes = الخمسة تحرّك أي حجر
option-five-pushes-description = في اللعب العادي أيضًا، يمكن للخمسة أن تحرّك حجر أي لاعب.
option-ten-burns = العشرة تحرق
option-ten-burns-description = في اللعب العادي أيضًا، يمكن للعشرة أن تجبر اللاعب التالي على حرق ورقة.
option-deal = أوراق اللفة
option-deal-description = عدد الأوراق لكل لاعب في اللفة: من عدد واحد إلى ثلاثة أعداد بين 2 و6، بالتناوب.
option-pass-one = تجاوز حجر واحد
option-pass-one-description = لا يتجاوز الحجر أكثر من حجر واحد.
option-low-ace = الإكّه الصغيرة
option-low-ace-description = الإكّه لا تحرّك 11 خطوة.
option-kill-own = قتل أحجارك
option-kill-own-description = يمكن للحجر على المسار أن يتوقف فوق حجر غير محمي من لونه فيقتله.
option-shut-gate = إغلاق المدخل
option-shut-gate-description = الحجر في آخر خانة قبل منطقة الأمان يمنع الدخول إليها.
option-no-teams = بلا فرق
option-no-teams-description = يلعب كل واحد من اللاعبين الأربعة وحده.
option-play-right = اللعب إلى اليمين
option-play-right-description = ينتقل التوزيع والدور إلى اليمين، وتبقى حركة الأحجار باتجاه عقارب الساعة.
option-jack = تبديل الولد
option-jack-description = يبدّل الولد حجرك بحجر أي لاعب، أو بحجر الخصم فقط، أو يبدّل أي حجرين.
option-red-queen-burns = البنت الحمراء تحرق
option-red-queen-burns-description = يمكن للبنت الحمراء أن تجبر اللاعب التالي على حرق ورقة.
option-head-start = البدء من القاعدة
option-head-start-description = يبدأ كل لاعب وله حجر على القاعدة.
