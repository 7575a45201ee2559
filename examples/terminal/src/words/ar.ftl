## Model-written.

# A variable is isolated, so that notation runs from left to right.
-notation = { $text }

app-seat = { $player }: { $seat }
app-greeting = اكتب help لعرض الأوامر.
app-over-prompt = اكتب save أو undo أو quit
app-pass-keyboard = سلّم لوحة المفاتيح إلى { $player }، ثم اضغط مفتاح الإدخال.
app-plays = نقلة { $player }: { $move }
app-game-over = انتهت اللعبة.
app-not-played = لم تُلعب: { $reason }.
app-not-listed = القائمة من 1 إلى { $last }
app-hint = تلميح: { $move }
app-undone = أُلغيت آخر حركة، وعاد الدور إلى { $player }
app-nothing-to-undo = لا توجد حركة للتراجع عنها.
app-no-draws = لا تعادل في هذه اللعبة.
app-take-draw = سؤال إلى { $player }: هل التعادل مقبول؟
app-draw-declined = رُفض التعادل من طرف { $player }.
app-question = { $question } [نعم/لا]
app-yes = y yes ن نعم
app-replace = الملف { $file } موجود. هل يُستبدل؟
app-replace-lossy = في الملف { $file } نص أُهمل أو خُمّن، وسيضيع عند الحفظ. هل يُستبدل؟
app-replace-notes = في الملف { $file } تعليقات أو تفريعات على نقلات تم التراجع عنها، وستضيع عند الحفظ. هل يُستبدل؟
app-not-saved = لم تُحفظ اللعبة.
app-saved = حُفظت اللعبة. لإكمالها لاحقًا: { $flags }
app-cannot-save = تعذّر الحفظ في { $file }: { $reason }.
app-no-cards = لا أوراق في هذه اللعبة.
app-card = { $card } ({ $rank }): { $uses }
app-or = { "؛ أو " }
app-house-rule = { $name }. { $description }

app-help = اكتب رقم الحركة في القائمة، أو الحركة نفسها: { $moves }. أو:
app-moves-checkers = مثل { -notation(text: "11-15") } أو { -notation(text: "15x22") } أو h14 للنفخ
app-moves-draughts = مثل { -notation(text: "32-28") } أو { -notation(text: "28x19x8") } أو c3-d4، بالأسماء التي بجانب الرقعة
app-moves-jackaroo = AS out, 9H 0+9, 4D 0-4, 7C 20+2,3+5, JS 3~40, TH burn, 9S discard
app-help-board = عرض اللوح والحركات من جديد
app-help-cards = شرح خصائص أوراقك على هذه الطاولة، أو كل الأوراق والقوانين
app-help-hint = طلب تلميح
app-help-undo = التراجع عن آخر حركة لعبها شخص
app-help-draw = عرض التعادل
app-help-resign = الانسحاب من اللعبة
app-help-save = حفظ اللعبة، في آخر ملف حُفظت فيه أو في { $file } إن لم يُحدَّد ملف
app-help-quit = الخروج، وكذلك عند انتهاء الإدخال
