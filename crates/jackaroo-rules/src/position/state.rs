//! The small state that a search copies.

use game_trait::{GameState, Outcome, Player, Turn};

use crate::board::{Board, Cell, Marble, each_cell};
use crate::cards::CardSet;
use crate::moves::{Ending, IllegalMove, Move};
use crate::rules::Rules;

/// Where a round stands. A finished game keeps the phase that it would have had.
// Stored data holds a variant's position in this list: add new ones at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Phase {
    /// All hands are empty, and a deal is due.
    Deal,
    /// This player is to play a card.
    Play(Player),
    /// This player must burn a card.
    Burn(Player),
}

/// The rules, the marbles, every hand, the draw pile, the dealer and the turn.
///
/// It is `Copy` and never allocates: to search, copy it and play. It holds which cards are in the
/// draw pile, but not their order. It shows every hand, so send a player a [`View`](crate::View).
/// `Display` and `parse` use a text of six fields.
///
/// ```
/// use jackaroo_rules::Position;
///
/// let mut position: Position = "4c 0,12,s4/19/-/60 7SKH/2D9C/ASQD/4H4C - 3 0".parse()?;
/// position.play_text("7S 12+2,0+5")?;
/// assert_eq!(position.to_string(), "4c 5,14,s4/19/-/60 KH/2D9C/ASQD/4H4C - 3 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) board: Board,
    pub(crate) hands: [CardSet; 4],
    pub(crate) draw_pile: CardSet,
    pub(crate) rules: Rules,
    pub(crate) dealer: Player,
    pub(crate) phase: Phase,
}

impl Position {
    /// A new game, with the first deal due. The dealer is the one after whom player 0 leads; a
    /// [`Setup`](crate::Setup) can choose another.
    pub fn new(rules: Rules) -> Self {
        let mut board = Board::default();
        rules.starting_marbles().for_each(|marble| board.land(marble));
        Self {
            board,
            hands: [CardSet::EMPTY; 4],
            draw_pile: CardSet::ALL,
            rules,
            dealer: rules.first_dealer(),
            phase: Phase::Deal,
        }
    }

    /// The rules that it is played under.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The cells of the marbles of `player` that have left home: the track, then the safe zone.
    #[inline]
    pub fn marbles(&self, player: Player) -> impl Iterator<Item = Cell> + Clone + use<> {
        each_cell(if self.rules.seats(player) { self.board.marbles(player) } else { 0 })
    }

    /// How many marbles `player` has at home.
    pub fn marbles_at_home(&self, player: Player) -> usize {
        if self.rules.seats(player) { self.board.at_home(player) as usize } else { 0 }
    }

    /// The marble on a cell of the track.
    pub fn marble_at(&self, cell: Cell) -> Option<Marble> {
        self.board.owner_of(cell).map(|owner| Marble { owner, cell })
    }

    /// Whether a marble stands on this track cell that cannot be passed, killed or swapped.
    pub fn is_protected(&self, cell: Cell) -> bool {
        self.board.protected(self.rules) & cell.bit() != 0
    }

    /// The cards that `player` holds.
    #[inline]
    pub fn hand(&self, player: Player) -> CardSet {
        self.hands.get(player.index()).copied().unwrap_or_default()
    }

    /// The cards of this deck that are still to be dealt.
    #[inline]
    pub const fn draw_pile(&self) -> CardSet {
        self.draw_pile
    }

    /// The cards of this deck that have been played, which lie face up.
    pub fn fire_pile(&self) -> CardSet {
        self.hands.into_iter().fold(!self.draw_pile, |rest, hand| rest - hand)
    }

    /// Who deals this deck.
    #[inline]
    pub const fn dealer(&self) -> Player {
        self.dealer
    }

    /// Whether a deal, a play or a burn is next.
    #[inline]
    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// A hash of the marbles, the hands, the draw pile, the dealer and the phase, but not of the rules.
    ///
    /// It is the same on every platform and in every release, so a table of results may store it.
    /// The hands can be worked out from it by trial, so do not send it to a player.
    pub fn key(&self) -> u64 {
        let (duty, player) = match self.phase {
            Phase::Deal => (0, 0),
            Phase::Play(player) => (1, player.number()),
            Phase::Burn(player) => (2, player.number()),
        };
        let turn = u32::from_le_bytes([self.dealer.number(), duty, player, 0]);
        let marbles = (0..4)
            .map(|color| self.board.marbles(Player::new(color)))
            .flat_map(|cells| [cells as u64, (cells >> 64) as u64]);
        let cards = self.hands.into_iter().chain([self.draw_pile]).map(|cards| cards.0);
        marbles.chain(cards).chain([turn.into()]).fold(0, |key, word| {
            // Folding the halves of a wide product lets every bit of the word reach every bit of the key.
            const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
            let product = u128::from((key ^ word).wrapping_add(ODD)) * u128::from(ODD);
            (product >> 64) as u64 ^ product as u64
        })
    }

    /// Who is to move, or that a deal is due, or how the game came out.
    #[inline]
    pub fn turn(&self) -> Turn {
        match (self.outcome(), self.phase) {
            (Some(outcome), _) => Turn::Over(outcome),
            (None, Phase::Deal) => Turn::Chance,
            (None, Phase::Play(player) | Phase::Burn(player)) => Turn::Player(player),
        }
    }

    /// How the game came out, if it has ended on the board.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending().map(|ending| ending.outcome(self.rules))
    }

    /// Why the game has ended on the board, if it has.
    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        let winner = || self.board.winners(self.rules).next();
        self.board.is_won(self.rules).then(winner)?.map(Ending::AllSafe)
    }

    /// Plays `mv` if it is legal.
    ///
    /// # Errors
    /// As [`check`](Self::check). Nothing has changed.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        GameState::play(self, mv)
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}
