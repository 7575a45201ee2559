## Sides and pieces. Model-written.

black = الأسود
white = الأبيض
black-man = حجر أسود
white-man = حجر أبيض
black-king = ملك أسود
white-king = ملك أبيض

## Moves

played-step = نقلة { $player }: { $notation }
played-capture = نقلة { $player }: { $notation }، مع أكل { $count ->
        [one] قطعة واحدة
        [two] قطعتين
        [few] { $count } قطع
       *[other] { $count } قطعة
    }
played-crowning = { $played }، ويصبح الحجر ملكًا
played-huff = نقلة { $player }: نفخ القطعة في الخانة { $square }، لأن الخصم ترك أكلًا
to-huff = على { $player } نفخ قطعة

## Endings

ending-win = فوز { $winner }: { $reason }
has-no-pieces = لم تبقَ أي قطعة لدى { $player }
cannot-move = لم تبقَ أي نقلة ممكنة لدى { $player }
awarded = حُسمت اللعبة بقرار
ending-declared-draw = تعادل: أُعلن التعادل بقرار
ending-abandonment = بلا نتيجة: { abandoned }
ending-agreement = تعادل بالاتفاق
ending-repetition = تعادل بتكرار الوضع

## Refusals

no-piece = لا توجد قطعة في الخانة { $square }
not-your-piece = القطعة في الخانة { $square } للخصم
man-moves-backward = الحجر في الخانة { $square } لا يتحرك للخلف
occupied = الخانة { $square } مشغولة
capture-forced = الأكل إجباري: { $capture }
capture-unfinished = يجب إكمال الأكل من { $at } إلى { $next }
blocked = القطعة في الخانة { $square } محاصرة
jumps-twice = لا يمكن القفز مرتين فوق القطعة في الخانة { $square }
too-short = تحتاج النقلة إلى خانتين على الأقل، مثل { $example }
unreadable = النص { $text } ليس نقلة: تُكتب النقلة مثل { $step } أو { $capture } أو { $other }
separator-or = { " أو " }
ambiguous = هناك أكثر من طريقة للأكل من { $from } إلى { $to }: { $captures }{ $others ->
        [0] { "" }
       *[other] ، وطرق أخرى عددها { $others }
    }

## Options

option-repetition = التعادل بالتكرار
option-no-progress = التعادل لعدم التقدم
option-no-progress-description = تنتهي اللعبة بالتعادل بعد نقلات كثيرة بلا أكل ولا تقدّم لأي حجر.
