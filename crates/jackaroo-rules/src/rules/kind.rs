//! Compiling the rules' hottest readers apart for the kinds of table that are played most.

use super::house_rule::HouseRule;
use super::table::{Mode, Rules};
use super::traffic::Traffic;
use super::values::{JackSwaps, RoundSizes};
use crate::board::Track;

/// Which copy of the code serves a table: the first of the constants below that fits it.
pub(super) type Kind = u8;

const FOUR_NORMAL: Kind = 0;
const FOUR_COMPLEX: Kind = 1;
const TWO_NORMAL: Kind = 2;
/// It has only the [`SETTLED`] house rules.
const PLAIN: Kind = 3;
/// It seats four, and has only rules of [`Traffic`].
const FOUR_TRAFFIC: Kind = 4;
/// It has no rule of [`Traffic`].
const NO_TRAFFIC: Kind = 5;
const ANY: Kind = 6;

/// The house rules that listing and playing know only through the seating and the powers, if at all.
const SETTLED: u32 = {
    use HouseRule::*;
    HouseRule::bits(&[QueenBurns, RedQueenBurns, RedJack, LowAce, KingSweeps, FivePushes, TenBurns])
        | HouseRule::bits(&[NoTeams, PlayRight, HeadStart, Deal(RoundSizes::STANDARD)])
};

impl Rules {
    #[inline]
    pub(super) const fn find_kind(self) -> Kind {
        match (self.departures, self.players, self.mode) {
            (0, 4, Mode::Normal) => FOUR_NORMAL,
            (0, 4, Mode::Complex) => FOUR_COMPLEX,
            (0, 2, Mode::Normal) => TWO_NORMAL,
            _ if self.departures & !SETTLED == 0 => PLAIN,
            (_, 4, _) if self.departures & !Traffic::RULES == 0 => FOUR_TRAFFIC,
            _ if self.departures & Traffic::RULES == 0 => NO_TRAFFIC,
            _ => ANY,
        }
    }

    /// Calls `work` with these rules, in which all that their [`Kind`] settles is a constant.
    ///
    /// So `work` is compiled once for each kind, without the tests of options that the kind lacks.
    /// It and all that it calls must be `inline(always)`: `benches/instructions` rises otherwise.
    #[inline(always)]
    pub(crate) fn specialized<T>(&self, work: impl FnOnce(Self) -> T) -> T {
        match self.kind {
            // Every player downloads a page's code, so there size counts for more.
            _ if cfg!(target_family = "wasm") => self.call_as::<ANY, T>(work),
            FOUR_NORMAL => self.call_as::<FOUR_NORMAL, T>(work),
            FOUR_COMPLEX => self.call_as::<FOUR_COMPLEX, T>(work),
            TWO_NORMAL => self.call_as::<TWO_NORMAL, T>(work),
            PLAIN => self.call_as::<PLAIN, T>(work),
            FOUR_TRAFFIC => self.call_as::<FOUR_TRAFFIC, T>(work),
            NO_TRAFFIC => self.call_as::<NO_TRAFFIC, T>(work),
            _ => self.call_as::<ANY, T>(work),
        }
    }

    #[inline(never)]
    fn call_as<const KIND: Kind, T>(&self, work: impl FnOnce(Self) -> T) -> T {
        let plain = Self { track: Track::STANDARD, jack: JackSwaps::Own, departures: 0, ..*self };
        work(match KIND {
            FOUR_NORMAL => const { Self::standard(4, Mode::Normal) },
            FOUR_COMPLEX => const { Self::standard(4, Mode::Complex) },
            TWO_NORMAL => const { Self::standard(2, Mode::Normal) },
            PLAIN => plain,
            FOUR_TRAFFIC => {
                let seating = const { Self::standard(4, Mode::Normal).seating };
                Self { players: 4, seating, departures: self.departures & Traffic::RULES, ..plain }
            }
            NO_TRAFFIC => Self { departures: self.departures & !Traffic::RULES, ..*self },
            _ => *self,
        })
    }

    /// For short work, which is not worth a call: these rules, nearly a constant, if they seat four
    /// with no house rule.
    #[inline(always)]
    pub(crate) const fn as_standard_four(&self) -> Option<Self> {
        if self.kind <= FOUR_COMPLEX { Some(Self::standard(4, self.mode)) } else { None }
    }
}
