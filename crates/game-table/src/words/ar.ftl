## What happens at a table. Model-written.

app-sat = انضمام { $player }
app-left = مغادرة { $player }
app-returned = عودة { $player }
app-slow = انتهت مهلة { $player }، وستُلعب النقلة تلقائيًا
app-offered-draw = عرض تعادل من { $player }
app-offered-take-back = طلب تراجع عن نقلة من { $player }
app-offered-rematch = طلب لعبة جديدة من { $player }
app-accepted = موافقة من { $player }
app-declined = رفض من { $player }
app-resigned = انسحاب { $player }
app-timed-out = انتهى وقت { $player }
app-lapsed = انتهت صلاحية العرض
app-took-back = تم التراجع عن النقلة

## Refusals. Model-written.

app-not-your-seat = هذا المقعد ليس لك
app-not-playing = هذا متاح للاعبين فقط
app-seat-taken = هذا المقعد غير متاح
app-bad-name = الاسم 40 حرفًا على الأكثر، في سطر واحد
app-table-full = لا تتسع الطاولة لاتصال آخر
app-not-started = لم تبدأ اللعبة بعد
app-not-over = يجب الانتظار حتى تنتهي اللعبة
app-away = يلعب الحاسوب مكانك حتى عودتك
app-stale = تغيّرت اللعبة بعد إرسال الطلب
app-already-done = سبق أن تم ذلك
app-not-allowed = لا تسمح هذه الطاولة بذلك الآن
app-no-take-back = لا توجد نقلة يمكن التراجع عنها
app-no-offer = لا يوجد عرض ينتظر ردّك
app-offer-open = هناك عرض آخر ينتظر الرد
app-too-many-offers = تكرر هذا الطلب كثيرًا في هذه اللعبة
app-busy = ما زال طلبك السابق قيد التفكير
