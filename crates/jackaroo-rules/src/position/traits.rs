//! A position as generic code sees it.

use game_trait::{GameState, PlayAsError, Player, Random, Team, Turn, check_seat};

use super::state::Position;
use crate::cards::Deal;
use crate::moves::{IllegalMove, Move, MoveList};

impl GameState for Position {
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

    #[inline]
    fn player_count(&self) -> usize {
        self.rules.player_count()
    }

    #[inline]
    fn team_count(&self) -> usize {
        self.rules.team_count()
    }

    #[inline]
    fn team_of(&self, player: Player) -> Team {
        self.rules.team_of(player)
    }

    fn play_as(&mut self, player: Player, mv: Move) -> Result<(), PlayAsError<IllegalMove>> {
        check_seat(player, self.turn())?;
        self.play(mv).map_err(|reason| PlayAsError::Illegal(self.reason_for_mover(mv, reason)))
    }

    #[inline]
    fn play_unchecked(&mut self, mv: Move) {
        self.apply(mv);
    }

    fn sample_chance(&self, random: &mut (impl Random + ?Sized)) -> Option<Deal> {
        self.draw_deal(random).ok()
    }

    fn resolve(&mut self, deal: Deal) -> Result<(), IllegalMove> {
        Ok(self.deal_hands(deal)?)
    }

    /// As the default, without moving the list.
    #[inline]
    fn random_move(&self, random: &mut (impl Random + ?Sized)) -> Option<Move> {
        let mut moves = MoveList::new();
        self.list_into(&mut moves);
        game_trait::choose(&moves, random)
    }

    /// As the default, in one loop that reads the rules only once.
    #[cfg(not(target_family = "wasm"))]
    fn play_at_random(&mut self, random: &mut (impl Random + ?Sized), max_plies: u64) -> u64 {
        { self.rules }.specialized(
            #[inline(always)]
            |rules| {
                let mut plies_left = max_plies;
                while plies_left > 0 {
                    let mut moves = MoveList::new();
                    self.list_under(rules, &mut moves);
                    if let Some(mv) = game_trait::choose(&moves, random) {
                        self.apply_under(rules, mv);
                        plies_left -= 1;
                    } else if self.deal(random).is_err() {
                        break;
                    }
                }
                max_plies - plies_left
            },
        )
    }

    /// The move under the first suit that does the same, held or not.
    #[inline]
    fn move_identity(&self, mv: Move) -> Move {
        let first_alike = mv.card().and_then(|card| self.rules.uses().cards_like(card).first());
        first_alike.map_or(mv, |card| Move::pack(card, mv.action()))
    }
}
