//! A game with its history.

use alloc::vec::Vec;

use game_trait::{GameState, Observe, Outcome, Player, Random, Team, Turn, Viewer};

use crate::history::History;
use crate::{
    Card, Deal, DealError, Ending, IllegalMove, Move, MoveList, MoveTextError, Position, Rules,
    Step, View,
};

/// A game for an application: a position with history, undo, events and resignation.
///
/// It holds every hand. Send a player a [`view`](Self::view) and [`events`](Self::events).
///
/// ```
/// use jackaroo_rules::{Game, Rules, SeededRandom, Turn};
///
/// let (mut game, mut random) = (Game::new(Rules::default()), SeededRandom::new(7));
/// while game.ply() < 40 {
///     match game.turn() {
///         Turn::Chance => _ = game.deal(&mut random)?,
///         _ => game.play(game.legal_moves()[0])?,
///     }
/// }
/// assert_eq!(game.last_move(), game.undo());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    position: Position,
    pub(crate) history: History,
    /// Deals that were undone, with the next one last.
    set_aside: Vec<Deal>,
    /// An ending that the position alone does not show.
    pub(crate) stopped: Option<Ending>,
}

impl Game {
    /// A new game, with the first deal due.
    pub fn new(rules: Rules) -> Self {
        Self::from_position(Position::new(rules))
    }

    /// A game from any position.
    pub const fn from_position(position: Position) -> Self {
        Self { position, history: History::new(position), set_aside: Vec::new(), stopped: None }
    }

    /// The current position. It does not know of a resignation.
    #[inline]
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The position that the game began from.
    pub const fn start(&self) -> &Position {
        &self.history.start
    }

    /// The rules that it is played under.
    pub const fn rules(&self) -> Rules {
        self.position.rules
    }

    /// How many moves have been played. Deals are not counted.
    #[inline]
    pub const fn ply(&self) -> usize {
        self.history.moves.len()
    }

    /// The moves played, from the first.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> + DoubleEndedIterator + Clone {
        self.history.moves.iter().copied()
    }

    /// The last move played.
    pub fn last_move(&self) -> Option<Move> {
        self.moves().next_back()
    }

    /// The deals and the moves, from the first. They show every hand.
    pub fn steps(&self) -> impl Iterator<Item = Step> + Clone {
        self.history.steps_around(0).2
    }

    /// What `viewer` sees. A player who has no seat at this table sees what a spectator does.
    pub fn view(&self, viewer: Viewer) -> View {
        View { stopped: self.stopped, ..self.position.view(viewer) }
    }

    /// Who is to move, or that a deal is due, or how the game came out.
    #[inline]
    pub fn turn(&self) -> Turn {
        self.outcome().map_or_else(|| self.position.turn(), Turn::Over)
    }

    /// How the game came out, if it has ended.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending().map(|ending| ending.outcome(self.rules()))
    }

    /// Why the game ended, if it has.
    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        self.stopped.or_else(|| self.position.ending())
    }

    /// Every legal move. Empty when a deal is due, and once the game has ended.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        self.live_position().map_or_else(MoveList::new, Position::legal_moves)
    }

    /// Tells whether `mv` is legal.
    ///
    /// # Errors
    /// The first reason found why it is not.
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        self.live_position().ok_or(IllegalMove::GameOver)?.check(mv)
    }

    /// Plays `mv` if it is legal. A server should use [`GameState::play_as`].
    ///
    /// # Errors
    /// As [`check`](Self::check). Nothing has changed.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        GameState::play(self, mv)
    }

    /// The legal move that `text` means.
    ///
    /// # Errors
    /// The text is not a move, or the move is illegal.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveTextError> {
        self.live_position().ok_or(IllegalMove::GameOver)?.parse_move(text)
    }

    /// Plays the move that `text` means, and returns it.
    ///
    /// # Errors
    /// The text is not a move, or the move is illegal. Nothing has changed.
    pub fn play_text(&mut self, text: &str) -> Result<Move, MoveTextError> {
        self.parse_move(text).inspect(|&mv| self.play_unchecked(mv))
    }

    /// Deals the next round at random, and returns the deal.
    ///
    /// # Errors
    /// As [`Position::deal`].
    pub fn deal(&mut self, random: &mut (impl Random + ?Sized)) -> Result<Deal, DealError> {
        self.deal_with(|position| position.deal(random))
    }

    /// Deals the next round from the top of `deck`, and returns the deal.
    ///
    /// # Errors
    /// As [`Position::deal_from_deck`].
    pub fn deal_from_deck(&mut self, deck: &[Card]) -> Result<Deal, DealError> {
        self.deal_with(|position| position.deal_from_deck(deck))
    }

    /// Deals the next round exactly as given.
    ///
    /// # Errors
    /// As [`Position::deal_hands`].
    pub fn deal_hands(&mut self, deal: Deal) -> Result<(), DealError> {
        self.deal_with(|position| position.deal_hands(deal).map(|()| deal)).map(|_| ())
    }

    fn deal_with(
        &mut self,
        deal: impl FnOnce(&mut Position) -> Result<Deal, DealError>,
    ) -> Result<Deal, DealError> {
        let before = *self.live_position().ok_or(DealError::GameOver)?;
        deal(&mut self.position).inspect(|&deal| self.history.push_deal(before, deal))
    }

    /// Takes back the last move, and any ending with it. `None`, and no change, if there is none.
    ///
    /// A deal that followed the move is set aside. When its turn comes again the same cards are
    /// handed out at once, with no [`Turn::Chance`], so an undo cannot be used to fish for a hand.
    /// [`reopen`](Self::reopen) takes back only an ending.
    pub fn undo(&mut self) -> Option<Move> {
        let (mv, deal) = self.history.pop()?;
        self.set_aside.extend(deal);
        (self.position, self.stopped) = (self.history.position_at(self.ply(), true)?, None);
        Some(mv)
    }

    /// Withdraws a resignation, a timeout or an abandonment, and keeps every move. `None`,
    /// and no change, if the game has not ended in such a way.
    pub fn reopen(&mut self) -> Option<Ending> {
        self.stopped.take()
    }

    /// Ends the game as a loss for the team of `player`, on anyone's turn.
    ///
    /// # Errors
    /// The game has already ended, or there is no such player.
    pub fn resign(&mut self, player: Player) -> Result<(), IllegalMove> {
        self.declare(Ending::Resignation(player))
    }

    /// Ends the game as a loss on time for the team of `player`. The caller keeps the clock.
    ///
    /// # Errors
    /// The game has already ended, or there is no such player.
    pub fn time_out(&mut self, player: Player) -> Result<(), IllegalMove> {
        self.declare(Ending::Timeout(player))
    }

    /// Ends the game with no result.
    ///
    /// # Errors
    /// The game has already ended.
    pub fn abandon(&mut self) -> Result<(), IllegalMove> {
        self.declare(Ending::Abandonment)
    }

    /// Ends the game by one of the endings that are not on the board.
    pub(crate) fn declare(&mut self, ending: Ending) -> Result<(), IllegalMove> {
        match ending {
            _ if self.ending().is_some() => return Err(IllegalMove::GameOver),
            Ending::Resignation(player) | Ending::Timeout(player)
                if !self.rules().seats(player) =>
            {
                return Err(IllegalMove::NoSuchPlayer(player));
            }
            Ending::AllSafe(_) => {}
            _ => self.stopped = Some(ending),
        }
        Ok(())
    }

    /// The deals that were undone, from the one that comes next.
    pub(crate) fn deals_set_aside(&self) -> impl Iterator<Item = Deal> {
        self.set_aside.iter().rev().copied()
    }

    /// Restores [`deals_set_aside`](Self::deals_set_aside), if they can follow the current round.
    pub(crate) fn set_deals_aside(&mut self, deals: &[Deal]) -> Result<(), DealError> {
        let mut future = self.position;
        for &deal in deals {
            // A deal that is due is never left set aside.
            let is_due = future.turn() == Turn::Chance;
            future.end_round();
            future.check_deal(
                deal,
                future.next_round().filter(|_| !is_due).ok_or(DealError::NotDue)?,
            )?;
            future.hand_out(deal);
        }
        self.set_aside = deals.iter().rev().copied().collect();
        Ok(())
    }

    #[inline]
    fn live_position(&self) -> Option<&Position> {
        self.stopped.is_none().then_some(&self.position)
    }
}

impl GameState for Game {
    type Move = Move;
    type Moves = MoveList;
    type Chance = Deal;
    type Error = IllegalMove;

    #[inline]
    fn turn(&self) -> Turn {
        self.turn()
    }

    #[inline]
    fn legal_moves(&self) -> MoveList {
        self.legal_moves()
    }

    #[inline]
    fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv)
    }

    fn player_count(&self) -> usize {
        self.position.player_count()
    }

    fn team_count(&self) -> usize {
        self.position.team_count()
    }

    fn team_of(&self, player: Player) -> Team {
        self.position.team_of(player)
    }

    #[inline]
    fn play_unchecked(&mut self, mv: Move) {
        self.history.moves.push(mv);
        self.position.play_unchecked(mv);
        if let Some(deal) = self.set_aside.pop_if(|_| self.position.turn() == Turn::Chance) {
            self.history.push_deal(self.position, deal);
            self.position.hand_out(deal);
        }
    }

    fn sample_chance(&self, random: &mut (impl Random + ?Sized)) -> Option<Deal> {
        self.live_position()?.sample_chance(random)
    }

    fn resolve(&mut self, deal: Deal) -> Result<(), IllegalMove> {
        Ok(self.deal_hands(deal)?)
    }

    #[inline]
    fn random_move(&self, random: &mut (impl Random + ?Sized)) -> Option<Move> {
        self.live_position()?.random_move(random)
    }

    #[inline]
    fn move_identity(&self, mv: Move) -> Move {
        self.position.move_identity(mv)
    }
}

/// A determinized game has no history.
impl Observe for Game {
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
        Self { stopped: view.stopped, ..Self::from_position(Position::determinize(view, random)) }
    }
}
