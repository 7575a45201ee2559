//! What whole bitboards tell at once: the steps, and which pieces can capture.

use crate::board::{Color, Direction, Directions, Piece, Word};
use crate::moves::Change;
use crate::position::Position;
use crate::rules::{Definition, Priority};

/// The game that the generator is compiled for, and how wide its bitboards are.
pub(super) trait Source {
    type Word: Word;

    const GAME: Definition;
}

/// A position as the side to move sees it.
///
/// Its methods are always inlined, as only then are the game and the side constants in them.
pub(super) struct Mover<S: Source> {
    pub(super) side: Color,
    pub(super) men: S::Word,
    pub(super) kings: S::Word,
    pub(super) them: S::Word,
    pub(super) their_kings: S::Word,
    pub(super) empty: S::Word,
    /// The king that has made all the steps that it may.
    resting: S::Word,
}

impl<W: Word, S: Source<Word = W>> Mover<S> {
    #[inline(always)]
    pub(super) fn new(position: &Position, side: Color) -> Self {
        let [us, them, kings] = [position.us, position.them, position.kings].map(W::narrow);
        let streak = position.streaks[side as usize];
        let rests = S::GAME.max_king_steps.is_some_and(|most| streak.steps >= most);
        Self {
            side,
            men: us & !kings,
            kings: us & kings,
            them,
            their_kings: them & kings,
            empty: W::narrow(S::GAME.board.bits()) & !(us | them),
            resting: if rests { W::ONE << u32::from(streak.place) } else { W::NONE },
        }
    }

    /// The pieces that a man may take.
    #[inline(always)]
    pub(super) fn prey_of_men(&self) -> W {
        if S::GAME.men_take_kings { self.them } else { self.them ^ self.their_kings }
    }

    /// The squares from which `piece` could jump a neighbour among `prey`.
    #[inline(always)]
    fn springboards(&self, piece: Piece, prey: W) -> W {
        let mut squares = W::NONE;
        S::GAME.capture_directions(piece).for_each(
            #[inline(always)]
            |direction| squares = squares | direction.behind(direction.behind(self.empty) & prey),
        );
        squares
    }

    /// The pieces that can start a capture.
    #[inline(always)]
    pub(super) fn capturers(&self) -> W {
        let mut capturers = self.men & self.springboards(Piece::Man(self.side), self.prey_of_men());
        if !self.kings.any() {
            return capturers;
        }
        if !S::GAME.kings_fly {
            return capturers | self.kings & self.springboards(Piece::King(self.side), self.them);
        }
        for king in self.kings.each() {
            S::GAME.capture_lines.for_each(
                #[inline(always)]
                |way| {
                    if self.can_take_from_afar(king, way, self.empty) {
                        capturers = capturers | king;
                    }
                },
            );
        }
        capturers
    }

    #[inline(always)]
    fn can_take_from_afar(&self, king: W, way: Direction, empty: W) -> bool {
        (way.ahead(way.slide(king, empty).1 & self.them) & empty).any()
    }

    /// Calls `visit` with the squares that `men` land on after one jump in each direction.
    #[inline(always)]
    pub(super) fn for_each_first_jump(&self, men: W, mut visit: impl FnMut(Direction, W)) {
        let prey = self.prey_of_men();
        S::GAME.capture_directions(Piece::Man(self.side)).for_each(
            #[inline(always)]
            |way| visit(way, way.ahead(way.ahead(men) & prey) & self.empty),
        );
    }

    /// Whether only men can capture, and one victim is as good as another.
    #[inline(always)]
    fn is_plain(&self, capturers: W) -> bool {
        let weighs_kings = const { S::GAME.weighs_kings() } && self.their_kings.any();
        !(capturers & self.kings).any() && !weighs_kings
    }

    /// The squares on which a man becomes a king in the middle of a capture.
    #[inline(always)]
    pub(super) fn crowns_on(&self) -> W {
        W::narrow(if S::GAME.crowns_in_passing { S::GAME.board.far_row(self.side) } else { 0 })
    }

    /// Whether this is the usual case, which needs no search: each capture is one jump by a man,
    /// and all are equally good.
    #[inline(always)]
    pub(super) fn has_single_jumps_only(&self, capturers: W) -> bool {
        if !self.is_plain(capturers) {
            return false;
        }
        let mut landings = W::NONE;
        self.for_each_first_jump(capturers, |_, these| landings = landings | these);
        let springboards = self.springboards(Piece::Man(self.side), self.prey_of_men());
        !(landings & (springboards | self.crowns_on())).any()
    }

    #[inline(always)]
    pub(super) fn count_single_jumps(&self, capturers: W) -> usize {
        // A victim is jumped only one way along each line, so the two ways can be counted as one.
        let mut victims = [W::NONE; 4];
        self.for_each_first_jump(capturers, |way, landings| {
            let line = (way as usize).min(way.reverse() as usize);
            victims[line] = victims[line] | way.behind(landings);
        });
        victims.into_iter().map(W::count).sum()
    }

    /// Counts the captures by making every man's next jump at once. `None` if they need a search.
    ///
    /// It takes four diagonal jumps to come round to a square or a victim again. Until then, and
    /// while no two paths meet, each square that is reached stands for one path.
    #[inline(always)]
    pub(super) fn count_short_captures(&self, capturers: W) -> Option<usize> {
        if S::GAME.capture_lines != Directions::DIAGONAL || !self.is_plain(capturers) {
            return None;
        }
        let (mut reached, mut ended, mut arrivals) = (capturers, W::NONE, [W::NONE; 8]);
        let mut crowned = [W::NONE; 8];
        for open in [self.empty, self.empty, self.empty, self.empty | capturers] {
            let (mut next, mut shared, mut stopped, came) = (W::NONE, W::NONE, reached, arrivals);
            S::GAME.capture_directions(Piece::Man(self.side)).for_each(
                #[inline(always)]
                |way| {
                    let able = way.behind(way.behind(open) & self.prey_of_men());
                    let men = reached & able & !came[way.reverse() as usize];
                    let landings = way.ahead(way.ahead(men));
                    (shared, next) = (shared | next & landings, next | landings);
                    (stopped, arrivals[way as usize]) = (stopped & !men, landings);
                    crowned[way as usize] = crowned[way as usize] | landings & self.crowns_on();
                },
            );
            if !next.any() {
                return (!self.may_fly_on(crowned, capturers)).then(|| (ended | reached).count());
            }
            if const { !matches!(S::GAME.priorities, [Priority::MostPieces, ..]) } {
                ended = ended | stopped;
            }
            if (shared | next & ended).any() {
                break;
            }
            reached = next;
        }
        None
    }

    /// Whether a man that was crowned in passing might go on. `crowned` is by the way that it came.
    #[inline(always)]
    fn may_fly_on(&self, crowned: [W; 8], capturers: W) -> bool {
        let mut may = false;
        S::GAME.capture_lines.not_backward(self.side).for_each(
            #[inline(always)]
            |came| {
                for king in crowned[came as usize].each() {
                    S::GAME
                        .capture_lines
                        .not_backward(!self.side)
                        .without(came.reverse())
                        .for_each(
                            #[inline(always)]
                            |way| may |= self.can_take_from_afar(king, way, self.empty | capturers),
                        );
                }
            },
        );
        may
    }

    #[inline(always)]
    pub(super) fn for_each_single_jump(&self, capturers: W, mut visit: impl FnMut(Change<W>)) {
        self.for_each_first_jump(
            capturers,
            #[inline(always)]
            |direction, landings| {
                for to in landings.each() {
                    let captured = direction.behind(to);
                    visit(Change {
                        from: direction.behind(captured),
                        to,
                        captured,
                        as_king: false,
                    });
                }
            },
        );
    }

    /// Calls `visit` with the squares that men step to in each direction, then with those of the
    /// kings. Flying kings are left to [`for_each_flight`](Self::for_each_flight).
    #[inline(always)]
    fn for_each_short_step(&self, mut visit: impl FnMut(Direction, W, bool)) {
        S::GAME.step_directions(Piece::Man(self.side)).for_each(
            #[inline(always)]
            |direction| visit(direction, direction.ahead(self.men) & self.empty, false),
        );
        if !S::GAME.kings_fly && self.kings.any() {
            let kings = self.kings & !self.resting;
            S::GAME.step_lines.for_each(
                #[inline(always)]
                |direction| visit(direction, direction.ahead(kings) & self.empty, true),
            );
        }
    }

    #[inline(always)]
    fn flying_kings(&self) -> W {
        if S::GAME.kings_fly { self.kings & !self.resting } else { W::NONE }
    }

    /// Calls `visit` with each flying king, and all the squares that it can step to.
    #[inline(always)]
    fn for_each_flight(&self, mut visit: impl FnMut(W, W)) {
        for king in self.flying_kings().each() {
            let mut reach = W::NONE;
            S::GAME.step_lines.for_each(
                #[inline(always)]
                |direction| reach = reach | direction.slide(king, self.empty).0,
            );
            visit(king, reach);
        }
    }

    #[inline(always)]
    pub(super) fn count_steps(&self) -> usize {
        let mut count = 0;
        self.for_each_short_step(|_, targets, _| count += targets.count());
        self.for_each_flight(|_, targets| count += targets.count());
        count
    }

    /// Calls `visit` with directions, and squares that a step in each reaches.
    #[inline(always)]
    pub(super) fn for_each_line(&self, mut visit: impl FnMut(Direction, W)) {
        self.for_each_short_step(|direction, targets, _| visit(direction, targets));
        for king in self.flying_kings().each() {
            S::GAME.step_lines.for_each(|way| visit(way, way.slide(king, self.empty).0));
        }
    }

    /// The step that [`for_each_step`](Self::for_each_step) comes to after `skipped` others.
    #[inline(always)]
    pub(super) fn nth_step(&self, mut skipped: usize) -> Option<Change<W>> {
        // Once the step is found, `skipped` wraps round to more than any count.
        let mut nth = |targets: W| {
            let to = (skipped < targets.count()).then(|| targets.each().nth(skipped));
            skipped = skipped.wrapping_sub(targets.count());
            to?
        };
        let (mut step, captured) = (None, W::NONE);
        self.for_each_short_step(|way, targets, as_king| {
            step = nth(targets)
                .map(|to| Change { from: way.behind(to), to, captured, as_king })
                .or(step);
        });
        self.for_each_flight(|from, targets| {
            step = nth(targets).map(|to| Change { from, to, captured, as_king: true }).or(step);
        });
        step
    }

    #[inline(always)]
    pub(super) fn for_each_step(&self, mut visit: impl FnMut(Change<W>)) {
        self.for_each_short_step(
            #[inline(always)]
            |direction, targets, as_king| {
                for to in targets.each() {
                    visit(Change { from: direction.behind(to), to, captured: W::NONE, as_king });
                }
            },
        );
        self.for_each_flight(
            #[inline(always)]
            |from, targets| {
                for to in targets.each() {
                    visit(Change { from, to, captured: W::NONE, as_king: true });
                }
            },
        );
    }
}
