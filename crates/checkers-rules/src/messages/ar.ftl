## Checkers. Model-written.

ending-no-progress = تعادل: { $plies } نقلة بلا تقدّم
huff-due = ترك الخصم أكلًا، فيجب أولًا نفخ قطعة من هذه الخانات: { $squares }
no-huff-due = لا توجد قطعة للنفخ
not-huffable = لا يمكن النفخ في الخانة { $square }: لا تُنفخ إلا قطعة كان يمكنها الأكل، من هذه الخانات: { $squares }
nothing-to-jump = لا توجد في الخانة { $square } قطعة للخصم للقفز فوقها
crowning-ends-move = يصبح الحجر ملكًا في الخانة { $square }، وبذلك تنتهي النقلة
no-such-square = لا توجد خانة { $text }: الخانات من 1 إلى 32، أو الخانات الداكنة من a1 إلى h8
out-of-reach = الانتقال من { $from } إلى { $to } ليس خطوة ولا قفزة
not-a-jump = الانتقال من { $from } إلى { $to } ليس قفزة
no-such-move = لا توجد نقلة صحيحة من { $from } إلى { $to }
setting-captures = الأكل
option-captures-forced = الأكل إجباري
option-captures-forced-description = من يستطيع الأكل يجب عليه أن يأكل.
option-captures-optional = الأكل اختياري
option-captures-optional-description = من يستطيع الأكل يجوز له أن يلعب نقلة عادية بدلًا منه.
option-captures-huffing = النفخ
option-captures-huffing-description = من يترك أكلًا يخسر قطعة كان يمكنها الأكل. يرفعها الخصم ثم يلعب.
option-repetition-description = تنتهي اللعبة بالتعادل إذا ظهر الوضع نفسه للمرة الثالثة.
