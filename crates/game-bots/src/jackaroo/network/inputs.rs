//! What the network is told about a position.

use arrayvec::ArrayVec;
use jackaroo_rules::{Blockade, CardSet, HouseRule, JackSwaps, Mode, Phase, Player, Position};
use jackaroo_rules::{Rank, Rules};

use super::scene::{Color, Hand, MARBLES_EACH, MAX_PLAYERS, SIGHTS, Sight, steps, wait};

/// The amount of an input that simply holds, and the chance of a certainty.
pub const ONE: i32 = 1 << 14;

const FOURS: CardSet = CardSet::of_rank(Rank::Four);
const JACKS: CardSet = CardSet::of_rank(Rank::Jack);
const USUAL_LAP: i32 = 76;
const LONGEST_MOVE: u8 = 13;
const MAX_CARDS: usize = 6;
/// The parts into which a lap is cut, where the very cell does not matter.
const STRETCHES: usize = 8;
const MAX_INPUTS_EACH: usize = 64;

/// The rules that change what things are worth. The complex mode is the first three.
#[rustfmt::skip]
const RULES: [HouseRule; 20] = {
    use HouseRule as R;
    [
        R::KingSweeps, R::FivePushes, R::TenBurns, R::PassOwn, R::Lap, R::Fold, R::FiveEnters,
        R::KingKillsOwn, R::QueenBurns, R::RedJack, R::KeepOrder, R::NoBaseSwap, R::PassOne,
        R::LowAce, R::KillOwn, R::PlayRight, R::Blockade(Blockade::AnyColor),
        R::Blockade(Blockade::Off), R::Jack(JackSwaps::Rivals), R::Jack(JackSwaps::Any),
    ]
};

// Each kind of input has a run of rows, which starts where that of the one before ends.
/// Partners, or else two, three or four who play alone.
const SEATING: usize = 0;
const RULE: usize = SEATING + 4;
const TRACK_LENGTH: usize = RULE + RULES.len();
/// The seats before this one's turn, by the cards that it holds.
const TURN: usize = TRACK_LENGTH + 1;
const MUST_BURN: usize = TURN + MAX_PLAYERS * (MAX_CARDS + 1);
/// The safe cells that are taken, by the marbles at home.
const ZONE: usize = MUST_BURN + 1;
/// A marble's steps to its branch, by how many of its colour are ahead.
const RUNNER: usize = ZONE + 16 * (MARBLES_EACH + 1);
/// A protected marble, by its stretch.
const PROTECTED: usize = RUNNER + MARBLES_EACH * USUAL_LAP as usize;
/// A marble whose way is barred, by how many of its colour are ahead.
const BARRED: usize = PROTECTED + STRETCHES;
/// The chance that a marble is killed, by its stretch and by whose hand does it.
const DANGER: usize = BARRED + MARBLES_EACH;
/// The chance that the hand has each [`Use`], by how well it is known.
const USE: usize = DANGER + 6 * STRETCHES;
/// A known card: its rank, by what it could do now and by the marbles that it has to serve.
const CARD: usize = USE + (Use::PushedPastLater as usize + 1) * SIGHTS;
/// Several known cards that add up to the safe zone, or to its deepest free cell.
const COMBINATION: usize = CARD + Rank::ALL.len() * 3 * 4;
/// How many rows there are.
pub const INPUTS: usize = COMBINATION + 2 * 2;

/// What a hand could do.
#[derive(Clone, Copy)]
enum Use {
    /// Always there, so that the network knows the sight.
    Exist,
    Play,
    Field,
    FieldAndCut,
    ShortCut,
    Enter,
    /// Take a marble from the track to the deepest free safe cell.
    Settle,
    Tidy,
    /// The amount goes by the steps that the best swap gains, or loses.
    GainBySwap,
    LoseBySwap,
    /// The same for a marble that is still to leave its base.
    SwapLater,
    /// These are the victim's: a 5 sends its marble round again, before or after its own turn.
    PushedPast,
    PushedPastLater,
}

/// An input that is not zero.
#[derive(Clone, Copy, Debug)]
pub struct Input {
    /// Which one it is.
    pub row: u16,
    /// How much of it there is, in parts of [`ONE`].
    pub amount: i16,
}

#[derive(Debug, Default)]
struct List(ArrayVec<Input, MAX_INPUTS_EACH>);

impl List {
    fn add(&mut self, row: usize, amount: i32) {
        if amount != 0 {
            self.0.push(Input { row: row as u16, amount: amount.min(i16::MAX.into()) as i16 });
        }
    }

    fn add_use(&mut self, what: Use, hand: &Hand, amount: i32) {
        self.add(USE + what as usize * SIGHTS + hand.sight as usize, amount);
    }
}

/// The inputs of a position, as one player sees it.
#[derive(Debug, Default)]
pub struct Inputs {
    table: List,
    seats: [List; MAX_PLAYERS],
}

impl Inputs {
    /// They depend on no hand but that of `viewer`.
    pub fn of(position: &Position, viewer: Player) -> Self {
        let (rules, mut inputs) = (position.rules(), Self::default());
        let mut colors: [Color; MAX_PLAYERS] = Default::default();
        let mut waits = [0; MAX_PLAYERS];
        for player in rules.players() {
            colors[player.index()].fill(position, player);
            waits[player.index()] = wait(position, player);
        }
        inputs.add_table(rules);
        for player in rules.players() {
            let (list, own) = (&mut inputs.seats[player.index()], &colors[player.index()]);
            let turn = waits[player.index()] * (MAX_CARDS + 1) + position.hand(player).len();
            list.add(TURN + turn, ONE);
            list.add(MUST_BURN, ONE * i32::from(position.phase() == Phase::Burn(player)));
            list.add_marbles(own, rules.track_length() as i32);

            let helps = own.safe == MARBLES_EACH && rules.team_count() < rules.player_count();
            let side = player.index() ^ if helps { 2 } else { 0 };
            let hand = Hand::of(position, player, viewer);
            list.add_hand(&hand, &colors[side], rules.track_length() as i32);
            inputs.add_attacks(rules, player, &hand, side, &colors, waits);
        }
        inputs
    }

    /// Those that every seat has.
    pub fn table(&self) -> &[Input] {
        &self.table.0
    }

    /// Those of one seat.
    pub fn seat(&self, player: Player) -> &[Input] {
        &self.seats[player.index()].0
    }

    fn add_table(&mut self, rules: Rules) {
        let alone = rules.team_count() == rules.player_count();
        self.table.add(SEATING + if alone { rules.player_count() - 1 } else { 0 }, ONE);
        self.table.add(TRACK_LENGTH, (rules.track_length() as i32 - USUAL_LAP) * ONE / 24);
        for (index, rule) in RULES.into_iter().enumerate() {
            let holds = rules.has(rule) || index < 3 && rules.mode() == Mode::Complex;
            self.table.add(RULE + index, ONE * i32::from(holds));
        }
    }

    /// What the `hand` of `player`, which moves the colour `side`, could do to the other colours.
    fn add_attacks(
        &mut self,
        rules: Rules,
        player: Player,
        hand: &Hand,
        side: usize,
        colors: &[Color; MAX_PLAYERS],
        waits: [usize; MAX_PLAYERS],
    ) {
        let (color, lap) = (&colors[side], rules.track_length() as i32);
        let pushes = (rules.mode() == Mode::Complex || rules.has(HouseRule::FivePushes))
            && !rules.has(HouseRule::FiveEnters);
        let (mut best_swap, mut nearest_loose) = (None, lap);
        for owner in rules.players().filter(|owner| owner.index() != side) {
            let (theirs, list) = (&colors[owner.index()], &mut self.seats[owner.index()]);
            let is_rival = rules.team_of(owner) != rules.team_of(player);
            let is_later = waits[owner.index()] < waits[player.index()];
            let may_swap = is_rival || !rules.has(HouseRule::Jack(JackSwaps::Rivals));
            for victim in &theirs.runners {
                if may_swap && !victim.reach.is_protected {
                    nearest_loose = nearest_loose.min(steps(victim.cell, color.branch, lap));
                }
                let mut killers = only_if(victim.cell == color.base, fielders(color));
                for own in color.runners.iter().filter(|_| !victim.reach.is_protected) {
                    let gap = steps(own.cell, victim.cell, lap);
                    if gap == lap - 4 {
                        killers |= own.reach.backward;
                    } else if gap <= LONGEST_MOVE.into()
                        && !(1..=color.room()).contains(&(gap - own.to_branch))
                    {
                        killers |= own.reach.forward(gap as u8..=gap as u8);
                        killers |= own.reach.forward(LONGEST_MOVE..=LONGEST_MOVE);
                    }
                    if may_swap && !own.reach.is_protected {
                        let ours = own.to_branch - steps(victim.cell, color.branch, lap);
                        let theirs = victim.to_branch - steps(own.cell, theirs.branch, lap);
                        best_swap =
                            best_swap.max(Some(ours + if is_rival { -theirs } else { theirs }));
                    }
                }
                if !killers.is_empty() {
                    let who = if is_rival { usize::from(is_later) } else { 2 };
                    let who = 2 * who + usize::from(hand.sight == Sight::Undealt);
                    let row = DANGER + who * STRETCHES + stretch(victim.to_branch, lap);
                    list.add(row, hand.chance(killers));
                }
                if pushes && is_rival && victim.to_branch < 5 {
                    let what = if is_later { Use::PushedPastLater } else { Use::PushedPast };
                    list.add_use(what, hand, hand.chance(CardSet::of_rank(Rank::Five)));
                }
            }
        }
        let (list, jack) = (&mut self.seats[player.index()], hand.chance(JACKS));
        list.add_use(Use::SwapLater, hand, jack * (lap - nearest_loose) / 64);
        if let Some(gain) = best_swap {
            let what = if gain < 0 { Use::LoseBySwap } else { Use::GainBySwap };
            list.add_use(what, hand, jack * gain.abs() / 64);
        }
    }
}

impl List {
    fn add_marbles(&mut self, color: &Color, lap: i32) {
        self.add(ZONE + 16 * color.at_home() + color.zone, ONE);
        for runner in &color.runners {
            let to_branch = runner.to_branch;
            let ahead = color.runners.iter().filter(|other| other.to_branch < to_branch).count();
            // On another track, the cells near the branch and the base keep their meaning.
            let cell = match to_branch {
                _ if to_branch < 32 || lap == USUAL_LAP => to_branch,
                _ if lap - to_branch <= 12 => to_branch - lap + USUAL_LAP,
                _ => 32 + (to_branch - 32) * (USUAL_LAP - 44) / (lap - 44),
            };
            self.add(RUNNER + (color.safe + ahead) * USUAL_LAP as usize + cell as usize, ONE);
            if runner.reach.is_protected && runner.cell != color.base {
                self.add(PROTECTED + stretch(to_branch, lap), ONE);
            }
            if to_branch >= 9 && runner.reach.forward(9..=12).is_empty() {
                self.add(BARRED + ahead, ONE);
            }
        }
    }

    /// What `hand` could do for the marbles of `color`.
    fn add_hand(&mut self, hand: &Hand, color: &Color, lap: i32) {
        let (fielders, room) = (fielders(color), color.room() as u8);
        let [mut entering, mut settling, mut cutting] = [CardSet::EMPTY; 3];
        let mut playable = fielders | color.tidying;
        for runner in &color.runners {
            let (reach, to_branch) = (&runner.reach, runner.to_branch as u8);
            playable |= reach.forward(1..=LONGEST_MOVE) | reach.backward;
            playable |= only_if(!reach.is_protected, JACKS);
            if to_branch < LONGEST_MOVE && room > 0 {
                entering |= reach.forward(to_branch + 1..=to_branch + room);
                settling |= reach.forward(to_branch + room..=to_branch + room);
            }
            cutting |= only_if(runner.to_branch + 4 >= lap, reach.backward);
        }
        let fielding = hand.chance(fielders);
        self.add_use(Use::Exist, hand, ONE);
        self.add_use(Use::Play, hand, ONE - hand.chance(playable));
        self.add_use(Use::Field, hand, fielding);
        self.add_use(Use::FieldAndCut, hand, fielding * hand.chance(FOURS) / ONE);
        self.add_use(Use::ShortCut, hand, hand.chance(cutting));
        self.add_use(Use::Enter, hand, hand.chance(entering));
        self.add_use(Use::Settle, hand, hand.chance(settling));
        self.add_use(Use::Tidy, hand, hand.chance(color.tidying));
        if hand.sight != Sight::Known {
            return;
        }

        let stage = match (color.at_home(), color.runners.is_empty()) {
            (0, _) => 0,
            (_, false) => 1,
            (_, true) => 2 + usize::from(fielding > 0),
        };
        for card in hand.pool {
            let is_useful = (entering | cutting | color.tidying).contains(card);
            let case = usize::from(playable.contains(card)) + usize::from(is_useful);
            self.add(CARD + (3 * stage + case) * Rank::ALL.len() + card.rank() as usize, ONE);
        }
        let totals = totals(hand.pool, color.runners.len() > 1);
        for runner in &color.runners {
            let cuts = runner.to_branch + 4 >= lap;
            let to_branch = runner.to_branch - if cuts { lap } else { 0 };
            let depths = totals >> (to_branch + 1 + MAX_STEPS_BACK) & ((1 << room) - 1);
            if depths != 0 && (!cuts || !(cutting & hand.pool).is_empty()) {
                self.add(
                    COMBINATION + 2 * usize::from(cuts) + (depths >> (room - 1)) as usize,
                    ONE,
                );
            }
        }
    }
}

const MAX_STEPS_BACK: i32 = 16;

/// How far some of `cards` could take one marble in all, as bits from [`MAX_STEPS_BACK`] backward.
fn totals(cards: CardSet, can_split: bool) -> u128 {
    cards.iter().fold(1 << MAX_STEPS_BACK, |totals, card| {
        totals
            | match card.rank() {
                Rank::Ace => totals << 1 | totals << 11,
                Rank::Four => totals >> 4,
                Rank::Seven if can_split => (1..=7).fold(0, |all, part| all | totals << part),
                Rank::Jack | Rank::King => 0,
                rank => totals << rank.value(),
            }
    })
}

/// The cards that could field a marble of `color`.
fn fielders(color: &Color) -> CardSet {
    let is_free = color.runners.iter().all(|runner| runner.cell != color.base);
    only_if(
        is_free && color.at_home() > 0,
        CardSet::of_rank(Rank::Ace) | CardSet::of_rank(Rank::King),
    )
}

fn stretch(to_branch: i32, lap: i32) -> usize {
    to_branch as usize * STRETCHES / lap as usize
}

fn only_if(holds: bool, cards: CardSet) -> CardSet {
    if holds { cards } else { CardSet::EMPTY }
}
