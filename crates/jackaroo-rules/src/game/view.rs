//! What a client or a bot is given.

use core::fmt;

use game_support::seated;
use game_trait::{Observe, Outcome, Player, Random, Turn, Viewer};

use crate::board::{Cell, Marble};
use crate::cards::{Card, CardSet};
use crate::moves::{Effects, Ending, IllegalMove, Move, MoveList};
use crate::position::{Phase, Position};
use crate::rules::{Geometry, Rules};

/// All that one viewer may know: everything but the other hands and the draw pile's cards.
///
/// It is safe to send to that viewer, to print and to log. The view of a `Game` also knows the
/// public past: the last move, the top card and what is [ruled out](Self::ruled_out) of each hand.
///
/// ```
/// use jackaroo_rules::{Player, Position, SeededRandom, Viewer};
///
/// let mut position = Position::default();
/// position.deal(&mut SeededRandom::new(7))?;
/// let view = position.view(Player::new(0).into());
/// assert_eq!(view.hand(), Some(position.hand(Player::new(0))));
/// assert_eq!(view.legal_moves(), position.legal_moves());
/// assert_eq!(position.view(Viewer::Spectator).hand(), None);
/// # Ok::<(), jackaroo_rules::DealError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct View {
    pub(crate) viewer: Viewer,
    /// The position with its unseen cards sorted over their places. It depends on no secret, so
    /// nothing that is worked out from it can leak one.
    pub(crate) stand_in: Position,
    /// An ending that the position alone does not show.
    pub(crate) stopped: Option<Ending>,
    pub(crate) past: Past,
}

/// What the moves so far have shown to everyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Past {
    pub(crate) ruled_out: [CardSet; 4],
    pub(crate) last_move: Option<Move>,
    pub(crate) top_card: Option<Card>,
}

impl Past {
    pub(crate) const NONE: Self =
        Self { ruled_out: [CardSet::EMPTY; 4], last_move: None, top_card: None };
}

impl Position {
    /// What `viewer` sees. A player who has no seat at this table sees what a spectator does.
    pub fn view(&self, viewer: Viewer) -> View {
        let viewer = seated(viewer, self.rules.player_count());
        // A stored `Cursor` hashes the stand-in, so this choice of cards must not change.
        let lowest = |_, unseen: CardSet, count| unseen.iter().take(count).collect();
        View { viewer, stand_in: self.redealt(viewer, lowest), stopped: None, past: Past::NONE }
    }

    /// The position with new hands for all but `viewer`. `draw` takes a player's number of cards
    /// from those that the viewer cannot see, and the rest are the draw pile.
    pub(super) fn redealt(
        &self,
        viewer: Viewer,
        mut draw: impl FnMut(Player, CardSet, usize) -> CardSet,
    ) -> Self {
        let mut redealt = Self { draw_pile: self.unseen_by(viewer), ..*self };
        for player in self.rules.players().filter(|&player| Viewer::Player(player) != viewer) {
            let hand = draw(player, redealt.draw_pile, self.hand(player).len());
            redealt.hands[player.index()] = hand;
            redealt.draw_pile -= hand;
        }
        redealt
    }

    pub(super) fn unseen_by(&self, viewer: Viewer) -> CardSet {
        match viewer {
            Viewer::Player(player) => !self.fire_pile() - self.hand(player),
            Viewer::Spectator => !self.fire_pile(),
        }
    }
}

impl View {
    /// Whose view it is.
    pub const fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// The table's rules.
    pub const fn rules(&self) -> Rules {
        self.stand_in.rules
    }

    /// The cells of the marbles of `player` that have left home: the track, then the safe zone.
    pub fn marbles(&self, player: Player) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.stand_in.marbles(player)
    }

    /// How many marbles `player` has at home.
    pub fn marbles_at_home(&self, player: Player) -> usize {
        self.stand_in.marbles_at_home(player)
    }

    /// The marble on a cell of the track.
    pub fn marble_at(&self, cell: Cell) -> Option<Marble> {
        self.stand_in.marble_at(cell)
    }

    /// Whether a marble stands on this track cell that cannot be passed, killed or swapped.
    pub fn is_protected(&self, cell: Cell) -> bool {
        self.stand_in.is_protected(cell)
    }

    /// The viewer's cards. `None` for a spectator.
    pub fn hand(&self) -> Option<CardSet> {
        match self.viewer {
            Viewer::Player(player) => Some(self.stand_in.hand(player)),
            Viewer::Spectator => None,
        }
    }

    /// The colour whose marbles the viewer moves: the partner's, once the viewer's own are safe.
    /// `None` for a spectator.
    pub fn side(&self) -> Option<Player> {
        match self.viewer {
            Viewer::Player(player) => {
                Some(self.stand_in.board.color_moved_by(player, self.rules()))
            }
            Viewer::Spectator => None,
        }
    }

    /// The board's coordinates, with the viewer at the bottom. A spectator sits behind player 0.
    pub const fn geometry(&self) -> Geometry {
        match self.viewer {
            Viewer::Player(player) => Geometry::new(self.rules()).seen_by(player),
            Viewer::Spectator => Geometry::new(self.rules()),
        }
    }

    /// How many cards `player` holds.
    pub fn hand_size(&self, player: Player) -> usize {
        self.stand_in.hand(player).len()
    }

    /// How many cards of this deck are still to be dealt.
    pub const fn draw_pile_size(&self) -> usize {
        self.stand_in.draw_pile.len()
    }

    /// The cards of this deck that have been played.
    pub fn fire_pile(&self) -> CardSet {
        self.stand_in.fire_pile()
    }

    /// The card on top of the fire pile, if it was seen to fall. Of a fold's cards it is the highest.
    pub const fn top_card(&self) -> Option<Card> {
        self.past.top_card
    }

    /// The last move played, if the view is of a game that has one.
    pub const fn last_move(&self) -> Option<Move> {
        self.past.last_move
    }

    /// The cards that `player` has shown not to hold. Play is compulsory, so a discard rules out
    /// every card that had a play, until the hand is empty. A forced burn rules out nothing, and a
    /// fold leaves no hand.
    ///
    /// ```
    /// use jackaroo_rules::{Game, Player, Viewer};
    ///
    /// let mut game = Game::from_position("2n -/- 2S9S/AH3H - 1 0".parse()?);
    /// game.play_text("9S discard")?;
    /// let ruled_out = game.view(Viewer::Spectator).ruled_out(Player::new(0));
    /// assert_eq!(ruled_out.to_string(), "ASAHADACKSKHKDKC");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ruled_out(&self, player: Player) -> CardSet {
        self.past.ruled_out.get(player.index()).copied().unwrap_or_default()
    }

    /// Who deals this deck.
    pub const fn dealer(&self) -> Player {
        self.stand_in.dealer
    }

    /// Whether a deal, a play or a burn is next.
    pub const fn phase(&self) -> Phase {
        self.stand_in.phase
    }

    /// Who is to move, or that a deal is due, or how the game came out.
    pub fn turn(&self) -> Turn {
        self.stopped
            .map_or_else(|| self.stand_in.turn(), |ending| Turn::Over(ending.outcome(self.rules())))
    }

    /// Whose turn it is. `None` once the game has ended, or while a deal is due.
    pub fn player_to_move(&self) -> Option<Player> {
        self.turn().player()
    }

    /// How the game came out, if it has ended.
    pub fn outcome(&self) -> Option<Outcome> {
        self.turn().outcome()
    }

    /// Why the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.stopped.or_else(|| self.stand_in.ending())
    }

    /// The viewer's legal moves. Empty unless it is the viewer's turn.
    pub fn legal_moves(&self) -> MoveList {
        if self.is_viewers_turn() { self.stand_in.legal_moves() } else { MoveList::new() }
    }

    /// The viewer's legal moves with `card`, for an interface where a card is picked first.
    ///
    /// [`legal_moves`](Self::legal_moves) lists cards that do the same under one suit only.
    pub fn moves_with(&self, card: Card) -> MoveList {
        let mut moves = MoveList::new();
        let alike = self.rules().uses().cards_like(card);
        if self.hand().is_some_and(|hand| hand.contains(card)) {
            for mv in self
                .legal_moves()
                .iter()
                .filter(|mv| mv.card().is_some_and(|listed| alike.contains(listed)))
            {
                moves.push(Move::pack(card, mv.action()));
            }
        }
        moves
    }

    /// What the viewer's move `mv` would do, or why it is illegal, so that a client need not ask.
    /// `None` unless it is the viewer's turn.
    pub fn effects(&self, mv: Move) -> Option<Result<Effects, IllegalMove>> {
        let explained = |reason| self.stand_in.reason_for_mover(mv, reason);
        self.is_viewers_turn().then(|| self.stand_in.effects(mv).map_err(explained))
    }

    pub(crate) fn is_viewers_turn(&self) -> bool {
        self.player_to_move().map(Viewer::Player) == Some(self.viewer)
    }
}

impl fmt::Debug for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let players = self.rules().players();
        let marbles = players.clone().map(|player| self.marbles(player).collect());
        let marbles: arrayvec::ArrayVec<arrayvec::ArrayVec<Cell, 128>, 4> = marbles.collect();
        let hand_sizes: arrayvec::ArrayVec<usize, 4> =
            players.map(|player| self.hand_size(player)).collect();
        f.debug_struct("View")
            .field("viewer", &self.viewer)
            .field("rules", &self.rules())
            .field("marbles", &marbles)
            .field("hand", &self.hand())
            .field("hand_sizes", &hand_sizes)
            .field("draw_pile_size", &self.draw_pile_size())
            .field("fire_pile", &self.fire_pile())
            .field("dealer", &self.dealer())
            .field("phase", &self.phase())
            .field("ending", &self.ending())
            .field("past", &self.past)
            .finish()
    }
}

/// Every arrangement of the unseen cards that gives nobody a card that is ruled out is equally
/// likely. A position knows neither the view's past nor a resignation; `Game` keeps them.
impl Observe for Position {
    type View = View;

    fn view(&self, viewer: Viewer) -> View {
        self.view(viewer)
    }

    fn viewer(view: &View) -> Viewer {
        view.viewer()
    }

    fn is_viewers_turn(view: &View) -> bool {
        view.is_viewers_turn()
    }

    fn determinize(view: &View, random: &mut (impl Random + ?Sized)) -> Self {
        view.guess(random)
    }
}
