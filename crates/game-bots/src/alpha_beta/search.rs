//! One search, from one state.
//!
//! Every value is that of the searching team, which maximises while all others minimise. Nothing
//! is negated from ply to ply, so it does not matter who moves next.

use alloc::{vec, vec::Vec};

use game_trait::search::{Analysis, Budget, Line, Score};
use game_trait::{Observe, Team, Turn};

use super::AlphaBeta;
use super::table::{Bound, Entry, Table};
use super::window::{Window, delayed, is_decisive};
use crate::value::{self, Value};

pub(super) const MAX_DEPTH: u32 = 64;
/// Forced moves use no depth, so this is what bounds the recursion.
const MAX_PLIES: usize = 128;

/// One of the searching player's moves, as its latest search left it.
#[derive(Clone)]
struct RootMove<M> {
    mv: M,
    /// Exact for the best moves, one for each line. Any other is worth this at most.
    value: Value,
    replies: Vec<M>,
}

pub(super) struct Search<'a, 'b, G: Observe> {
    bot: &'a AlphaBeta<G>,
    team: Team,
    budget: Budget<'b>,
    table: Table,
    /// At each ply, the last move that caused a cut-off.
    killers: [Option<G::Move>; MAX_PLIES],
    /// At each ply, the best play found after that move, from its last move backward.
    replies: Vec<Vec<G::Move>>,
    /// How many lines were cut short by the depth.
    unfinished_lines: u64,
    /// Whether a line was evaluated where no depth would take it further, as at a chance event.
    met_the_unknown: bool,
    uses_part_of_a_depth: bool,
}

impl<'a, 'b, G: Observe> Search<'a, 'b, G> {
    pub(super) fn new(bot: &'a AlphaBeta<G>, team: Team, budget: Budget<'b>) -> Self {
        let budget = budget.start(bot.nodes);
        // Clearing a large table would take much of a short time.
        let nodes = budget.max_nodes().filter(|_| budget.max_time().is_none());
        Self {
            bot,
            team,
            budget,
            table: Table::for_nodes(if bot.key.is_some() { nodes } else { Some(0) }),
            killers: [None; MAX_PLIES],
            replies: vec![Vec::new(); MAX_PLIES + 1],
            unfinished_lines: 0,
            met_the_unknown: false,
            uses_part_of_a_depth: true,
        }
    }

    /// Drops what an unfinished depth found, so that another search can be compared at the same one.
    pub(super) fn whole_depths_only(self) -> Self {
        Self { uses_part_of_a_depth: false, ..self }
    }

    /// Searches one choice deeper at a time, until the result is certain or the budget is spent.
    pub(super) fn deepen(mut self, state: &mut G, moves: &[G::Move]) -> Option<Analysis<G::Move>> {
        let value = (self.bot.evaluate)(state, self.team).into();
        let mut options =
            Vec::from_iter(moves.iter().map(|&mv| RootMove { mv, value, replies: Vec::new() }));
        let wanted = self.budget.max_lines().min(moves.len());
        let (mut depth, mut saw_every_end) = (0, false);
        while depth < self.bot.depth.min(self.budget.max_depth()) {
            self.unfinished_lines = 0;
            let before = (wanted > 1 || !self.uses_part_of_a_depth).then(|| options.clone());
            if self.sort_best_first(state, &mut options, wanted, depth as u8).is_none() {
                options = before.unwrap_or_else(|| pass_over_a_lost_move(options));
                break;
            }
            depth += 1;
            saw_every_end = self.unfinished_lines == 0 && !self.met_the_unknown;
            let is_decided = options[..wanted].iter().all(|option| is_decisive(option.value));
            if self.unfinished_lines == 0 || is_decided {
                break;
            }
        }
        let lines = options.into_iter().take(wanted).map(|RootMove { mv, value, replies }| {
            let score = if saw_every_end && value == 0 { Score::Draw } else { value::score(value) };
            Line::new(score, mv, replies.into_iter().rev())
        });
        Analysis::new(lines.collect(), depth, self.budget.spent())
    }

    /// Brings the `wanted` best moves to the front. As the last best is tried first, a round that
    /// runs out of budget still leaves the best of the moves that it reached there.
    fn sort_best_first(
        &mut self,
        state: &mut G,
        options: &mut [RootMove<G::Move>],
        wanted: usize,
        depth: u8,
    ) -> Option<()> {
        for index in 0..options.len() {
            let alpha = if index < wanted { Value::MIN } else { options[wanted - 1].value };
            let window = Window { alpha, beta: Value::MAX };
            let value = self.value_after(state, options[index].mv, depth, 1, window)?;
            options[index].value = value;
            options[index].replies.clone_from(&self.replies[1]);
            if value > alpha {
                let place =
                    options[..index.min(wanted)].partition_point(|best| best.value >= value);
                options[place..=index].rotate_right(1);
            }
        }
        Some(())
    }

    /// Records that the best play after the `ply`th move is `mv`, which was just searched.
    fn keep_line(&mut self, ply: usize, mv: G::Move) {
        self.replies.swap(ply, ply + 1);
        self.replies[ply].push(mv);
    }

    /// The value of `mv`, the `ply`th from the root. `None` once the budget is spent.
    fn value_after(
        &mut self,
        state: &mut G,
        mv: G::Move,
        depth: u8,
        ply: usize,
        window: Window,
    ) -> Option<Value> {
        self.budget.spend(1)?;
        self.replies[ply].clear();
        state.peek(mv, |state| self.value_of(state, depth, ply, window))
    }

    #[inline]
    fn value_of(&mut self, state: &mut G, depth: u8, ply: usize, window: Window) -> Option<Value> {
        let mover = match state.turn() {
            Turn::Over(outcome) => {
                return Some(delayed(value::of_outcome(outcome, self.team), ply as Value));
            }
            Turn::Player(mover) if ply < MAX_PLIES => mover,
            _ => return Some(self.value_of_the_unknown(state)),
        };
        if depth == 0 && state.count_moves() > 1 {
            self.unfinished_lines += 1;
            return Some((self.bot.evaluate)(state, self.team).into());
        }
        match *state.legal_moves() {
            [] => Some(self.value_of_the_unknown(state)),
            [only] => self
                .value_after(state, only, depth, ply + 1, window)
                .inspect(|_| self.keep_line(ply, only)),
            ref moves => {
                let ours = state.team_of(mover) == self.team;
                self.value_of_choice(state, moves, ours, depth.max(1), ply, window)
            }
        }
    }

    fn value_of_the_unknown(&mut self, state: &G) -> Value {
        self.met_the_unknown = true;
        (self.bot.evaluate)(state, self.team).into()
    }

    fn value_of_choice(
        &mut self,
        state: &mut G,
        moves: &[G::Move],
        ours: bool,
        depth: u8,
        ply: usize,
        window: Window,
    ) -> Option<Value> {
        let key = self.bot.key.as_ref().map(|key| key(state));
        let known = key.and_then(|key| self.table.get(key));
        if let Some(value) = known.and_then(|entry| self.reuse(entry, depth, ply, window)) {
            return Some(value);
        }

        let killer = moves.iter().position(|&mv| Some(mv) == self.killers[ply]);
        let order = promising_first(moves.len(), known.map(|entry| entry.best as usize), killer);
        let unfinished_before = self.unfinished_lines;
        let (mut value, mut best) = (if ours { Value::MIN } else { Value::MAX }, 0);
        let mut rest = window;
        for index in order {
            let found = self.value_after(state, moves[index], depth - 1, ply + 1, rest)?;
            if ours && found > value {
                (value, best, rest.alpha) = (found, index, rest.alpha.max(found));
            } else if !ours && found < value {
                (value, best, rest.beta) = (found, index, rest.beta.min(found));
            }
            if best == index {
                self.keep_line(ply, moves[index]);
            }
            if rest.alpha >= rest.beta {
                self.killers[ply] = Some(moves[index]);
                break;
            }
        }

        if let Some(key) = key {
            self.table.insert(Entry {
                key,
                value: delayed(value, -(ply as Value)),
                bound: window.bound_of(value),
                depth,
                provisional: self.unfinished_lines > unfinished_before,
                best: best as u32,
            });
        }
        Some(value)
    }

    /// The stored value, if searching again would tell no more.
    ///
    /// A deeper result is not used, so that the table changes the cost and never the score.
    fn reuse(&mut self, entry: Entry, depth: u8, ply: usize, window: Window) -> Option<Value> {
        let value = delayed(entry.value, ply as Value);
        let settles_it = match entry.bound {
            Bound::Exact => true,
            Bound::AtLeast => value >= window.beta,
            Bound::AtMost => value <= window.alpha,
        };
        (entry.depth == depth && settles_it).then(|| {
            self.unfinished_lines += u64::from(entry.provisional);
            value
        })
    }
}

/// After a round that was cut short, a lost move in front proves nothing about those that were not
/// reached. The most hopeful move takes its place, so a loss is claimed only if all of them lose.
fn pass_over_a_lost_move<M>(mut options: Vec<RootMove<M>>) -> Vec<RootMove<M>> {
    if options.first().is_some_and(|best| is_decisive(best.value) && best.value < 0) {
        options.sort_by_key(|option| -option.value);
    }
    options
}

/// Each index below `count` once, starting with `first` and `second` where they are among them.
fn promising_first(
    count: usize,
    first: Option<usize>,
    second: Option<usize>,
) -> impl Iterator<Item = usize> {
    let front = [first.filter(|&first| first < count), second.filter(|_| second != first)];
    front
        .into_iter()
        .flatten()
        .chain((0..count).filter(move |&index| !front.contains(&Some(index))))
}
