//! What each card can do to the marbles.

use super::board::Gait;
use super::{Board, Card, Place};

/// A use of a card, without the card.
pub(super) struct Use {
    pub(super) text: String,
    pub(super) listed: String,
    pub(super) after: Board,
}

impl Use {
    pub(super) fn new(text: String, after: Board) -> Self {
        Self { listed: text.clone(), text, after }
    }
}

impl Board {
    pub(super) fn uses(&self, player: usize, card: Card) -> Vec<Use> {
        let colour = self.colour_played_by(player);
        let rules = self.rules;
        let forward = |steps| self.walks(colour, steps, Gait::Forward);
        let fielding = || self.field(colour).map(|after| Use::new("out".into(), after)).into_iter();
        match card.rank() {
            'A' if rules.low_ace => fielding().chain(forward(1)).collect(),
            'A' => fielding().chain(forward(1)).chain(forward(11)).collect(),
            'K' if rules.complex || rules.king_sweeps => {
                fielding().chain(self.walks(colour, 13, Gait::Sweep)).collect()
            }
            'K' => fielding().collect(),
            'Q' => forward(12),
            'J' if rules.red_jack && card.is_red() => forward(11),
            'J' => self.swaps(colour),
            'T' => forward(10),
            '7' => forward(7).into_iter().chain(self.splits(player)).collect(),
            '5' if rules.complex || rules.five_pushes => {
                forward(5).into_iter().chain(self.fives_of_others(colour)).collect()
            }
            '4' => self.walks(colour, 4, Gait::Backward),
            digit => forward(digit.to_digit(10).unwrap() as usize),
        }
    }

    fn walk_as_use(&self, colour: usize, from: Place, steps: usize, gait: Gait) -> Option<Use> {
        let (after, _) = self.walk(colour, from, steps, gait)?;
        let sign = if gait == Gait::Backward { '-' } else { '+' };
        Some(Use::new(format!("{from}{sign}{steps}"), after))
    }

    fn walks(&self, colour: usize, steps: usize, gait: Gait) -> Vec<Use> {
        let marbles = self.marbles[colour].into_iter();
        marbles.filter_map(|from| self.walk_as_use(colour, from, steps, gait)).collect()
    }

    fn fives_of_others(&self, own: usize) -> Vec<Use> {
        let mut uses = Vec::new();
        for colour in (0..self.rules.players).filter(|&colour| colour != own) {
            let enters = self.rules.five_enters || self.rules.team(colour) == self.rules.team(own);
            let gait = if enters { Gait::Forward } else { Gait::Push };
            for from in self.marbles[colour] {
                if matches!(from, Place::Track(cell) if cell != self.rules.base(colour)) {
                    uses.extend(self.walk_as_use(colour, from, 5, gait));
                }
            }
        }
        uses
    }

    fn swaps(&self, colour: usize) -> Vec<Use> {
        let mut uses = Vec::new();
        for &first in self.marbles.iter().flatten() {
            for &second in self.marbles.iter().flatten() {
                if let (Place::Track(first), Place::Track(second)) = (first, second)
                    && let Some(after) = self.swap(colour, first, second)
                {
                    let is_own = |cell| self.colour_on(cell) == Some(colour);
                    let mut swap = Use::new(format!("{first}~{second}"), after);
                    if is_own(second) || (!is_own(first) && second < first) {
                        swap.listed = format!("{second}~{first}");
                    }
                    uses.push(swap);
                }
            }
        }
        uses
    }

    fn splits(&self, player: usize) -> Vec<Use> {
        let colour = self.colour_played_by(player);
        let mut splits = Vec::new();
        for first in self.marbles[colour] {
            for steps in 1..7 {
                let Some((between, landed)) = self.walk(colour, first, steps, Gait::Forward) else {
                    continue;
                };
                if !between.winning_teams().is_empty() {
                    continue;
                }
                let next_colour = between.colour_played_by(player);
                for second in between.marbles[next_colour] {
                    if (next_colour, second) == (colour, landed) {
                        continue;
                    }
                    let end = between.walk(next_colour, second, 7 - steps, Gait::Forward);
                    splits.extend(end.map(|(after, _)| (first, steps, second, after)));
                }
            }
        }
        let spell = |first, steps, second| format!("{first}+{steps},{second}+{}", 7 - steps);
        let as_use = |&(first, steps, second, after): &(Place, usize, Place, Board)| {
            let mut split = Use::new(spell(first, steps, second), after);
            if splits.contains(&(second, 7 - steps, first, after))
                && self.steps_to_go(colour, second) < self.steps_to_go(colour, first)
            {
                split.listed = spell(second, 7 - steps, first);
            }
            split
        };
        splits.iter().map(as_use).collect()
    }
}
