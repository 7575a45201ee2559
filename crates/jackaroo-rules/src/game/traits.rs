//! A game as generic code sees it.

use game_trait::{GameState, Observe, PlayAsError, Player, Random, Team, Turn, Viewer, check_seat};

use super::state::Game;
use super::view::View;
use crate::cards::Deal;
use crate::moves::{IllegalMove, Move, MoveList};
use crate::position::Position;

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

    fn play_as(&mut self, player: Player, mv: Move) -> Result<(), PlayAsError<IllegalMove>> {
        check_seat(player, self.turn())?;
        self.play(mv)
            .map_err(|reason| PlayAsError::Illegal(self.position.reason_for_mover(mv, reason)))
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

    fn peek<T>(&mut self, mv: Move, look: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.position;
        self.play_unchecked(mv);
        let seen = look(self);
        self.set_aside.extend(self.history.pop().and_then(|(_, deal)| deal));
        self.position = before;
        seen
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

/// A determinized game has no history, but its views know the past that the view knew.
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
        let mut game = Self::from_position(Position::determinize(view, random));
        (game.stopped, game.history.before_start.0) = (view.stopped, view.past);
        game
    }
}
