## Draughts: endings. Model-written.

ending-giveaway = فوز { $winner }: لم تبقَ أي نقلة لدى { $winner }
ending-breakthrough = فوز { $winner }: صار لدى { $winner } ملك
ending-no-progress = تعادل: نقلات كثيرة بلا تقدّم
ending-one-piece-each = تعادل: بقيت قطعة واحدة لكل طرف
ending-endgame = تعادل: لم يتحقق الفوز في المهلة مع { $endgame }
endgame-one-or-two = قطعة أو قطعتين ضد ملك
endgame-three = ثلاث قطع ضد ملك
endgame-long-diagonal = ثلاث قطع ضد ملك على القطر الطويل
endgame-three-kings = ثلاثة ملوك أو أكثر ضد ملك واحد
endgame-four-or-five = أربع أو خمس قطع على الرقعة
endgame-six-or-seven = ست أو سبع قطع على الرقعة
endgame-two-kings = ملكين ضد ملك واحد
endgame-one-king = ملك ضد ملك
endgame-one-piece-each = قطعة واحدة لكل طرف
endgame-three-against-one = ثلاثة ملوك ضد ملك واحد
endgame-three-reached-diagonal = ثلاثة ملوك ضد ملك واحد بعد بلوغ القطر الطويل
endgame-three-kings-on-diagonal = ثلاثة ملوك ضد ملك على القطر الطويل
endgame-three-kings-off-diagonal = ثلاثة ملوك ضد ملك خارج القطر الطويل

## Draughts: refusals

wrong-board = الخانة { $square } من رقعة لعبة أخرى
wrong-position = هذه النقلة من لعبة أخرى أو وضع آخر
out-of-reach = الانتقال من { $from } إلى { $to } ليس خطوة ولا قفزة لهذه القطعة
in-the-way = القطعة في الخانة { $square } تسدّ الطريق
nothing-to-jump = لا توجد بين { $from } و{ $to } قطعة للخصم للقفز فوقها
turns-back = لا يمكن عكس الاتجاه أثناء الأكل عند الخانة { $square }
man-takes-king = لا يمكن لحجر أن يأكل الملك في الخانة { $square }
crowning-ends-move = الحجر الذي يصل إلى الخانة { $square } لا يصبح ملكًا إلا بعد انتهاء نقلته
wrong-landing = يجب أن ينزل الملك حيث يمكنه إكمال الأكل: في الخانة { $better } لا في الخانة { $at }
king-must-rest = تحرّك الملك في الخانة { $square } ثلاث مرات متتالية: يجب تحريك قطعة أخرى أولًا
forced-most-pieces = أكل { $count ->
        [one] قطعة واحدة
        [two] قطعتين
        [few] { $count } قطع
       *[other] { $count } قطعة
    } إجباري: { $capture }
forced-by-king = الأكل بالملك إجباري: { $capture }
forced-most-kings = أكل العدد الأكبر من الملوك إجباري: { $capture }
forced-kings-earliest = الأكل الذي يصل إلى الملك أولًا إجباري: { $capture }
forced-highest-value = الأكل الأعلى قيمة إجباري: { $capture }
no-such-square-lettered = لا توجد خانة { $text }: الخانات من a1 إلى h8
no-such-square-dark = لا توجد خانة { $text }: الخانات هي الداكنة من a1 إلى h8، أو من 1 إلى 32
no-such-square-numbered = لا توجد خانة { $text }: الخانات من 1 إلى { $last }

## Draughts: games and options

setting-variant = اللعبة
option-international = الداما الدولية
option-international-description = على 100 خانة، بملوك طائرة وأحجار تأكل للخلف أيضًا. الأكل الأطول إجباري.
option-english = الداما الإنجليزية
option-english-description = على 64 خانة، بملوك تتحرك خانة واحدة وأحجار تأكل للأمام فقط.
option-italian = الداما الإيطالية
option-italian-description = مثل الداما الإنجليزية، لكن الأكل الأفضل إجباري، والحجر لا يأكل الملك أبدًا.
option-pool = داما البول الأمريكية
option-pool-description = على 64 خانة، بملوك طائرة وأحجار تأكل للخلف أيضًا، مع حرية اختيار الأكل.
option-spanish = الداما الإسبانية
option-spanish-description = على 64 خانة، بملوك طائرة وأحجار تأكل للأمام فقط. الأكل الأطول إجباري.
option-russian = الداما الروسية
option-russian-description = مثل داما البول، لكن الحجر الذي يبلغ الصف الأخير يكمل الأكل ملكًا.
option-brazilian = الداما البرازيلية
option-brazilian-description = نقلات الداما الدولية على 64 خانة.
option-canadian = الداما الكندية
option-canadian-description = الداما الدولية على 144 خانة.
option-portuguese = الداما البرتغالية
option-portuguese-description = الداما الإسبانية باسمها الآخر.
option-czech = الداما التشيكية
option-czech-description = على 64 خانة، بملوك طائرة يُقدَّم أكلها على أكل الأحجار، والأحجار تأكل للأمام فقط.
option-turkish = الداما التركية
option-turkish-description = على الخانات الأربع والستين كلها، والحركة على الصفوف والأعمدة.
option-frisian = الداما الفريزية
option-frisian-description = على 100 خانة، والأكل على الصفوف والأعمدة أيضًا.
option-giveaway = الخاسر يفوز
option-giveaway-description = يفوز من لم تبقَ له قطعة أو نقلة.
option-breakthrough = الاختراق
option-breakthrough-description = يفوز أول من يصبح أحد أحجاره ملكًا.
option-endgames = تعادل النهايات
option-endgames-description = بعض النهايات القليلة القطع تنتهي بالتعادل إن لم تُحسم في عدد محدد من النقلات.
option-repetition-description = تنتهي اللعبة بالتعادل إذا ظهر الوضع نفسه للمرة الثالثة، أو الرابعة في الداما الإيطالية.
