## Seats, turns and outcomes. Model-written.
## A name follows a noun and never a verb, which would have to agree with the player's gender.

player = اللاعب { $number }
to-move = دور { $player }
turn-player = الدور الآن على { $player }
turn-chance = حان وقت التوزيع أو رمي النرد
turn-over = انتهت اللعبة ({ $outcome })
outcome-win = فوز { $team }
outcome-draw = تعادل
outcome-none = بلا نتيجة
game-over = انتهت اللعبة
no-such-player = لا يوجد لاعب رقمه { $number }
no-such-ending = لا يمكن إنهاء هذه اللعبة بهذه الطريقة
out-of-turn = ليس هذا دور { $player }: { $turn }
tap-out-of-turn = الدور على لاعب آخر
resigned = انسحاب { $player }
timed-out = انتهى وقت { $player }
abandoned = أُوقفت اللعبة
