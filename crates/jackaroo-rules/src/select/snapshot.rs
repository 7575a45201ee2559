//! A view as plain data.

use alloc::vec::Vec;

use game_trait::{Outcome, Player, Team, Turn, Viewer};

use super::move_effects::{CardFace, MoveEffects, PlacedCell, PlacedPiece};
use crate::board::{Marble, Place};
use crate::cards::CardSet;
use crate::game::{Game, View};
use crate::moves::{Ending, Event, Move};
use crate::position::Phase;
use crate::rules::{Geometry, Rules};

/// All that a screen draws, as plain data: a client in any language needs no parser and no rules.
///
/// It is safe to send to its viewer. It serialises but does not load: store the [`Game`], and take a
/// new snapshot.
///
/// ```
/// use jackaroo_rules::{Game, Player, SeededRandom};
///
/// let mut game = Game::default();
/// game.deal(&mut SeededRandom::new(7))?;
/// let snapshot = game.snapshot(Player::new(0).into());
/// assert_eq!((snapshot.pieces.len(), snapshot.hand.len()), (16, 4));
/// let chosen = &snapshot.legal_moves[0];
/// game.play(chosen.mv)?;
/// assert_eq!(game.snapshot(Player::new(1).into()).top_card, chosen.card);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Snapshot {
    /// The rules that the game is played under.
    pub rules: Rules,
    /// Whose view it is.
    pub viewer: Viewer,
    /// The colour whose marbles the viewer moves. A spectator has none.
    pub side: Option<Player>,
    /// Who is to move, or that a deal is due, or how the game came out.
    pub turn: Turn,
    /// The player to move. There is none while a deal is due, or once the game has ended.
    pub to_move: Option<Player>,
    /// Whether that player must burn a card.
    pub burn_due: bool,
    /// Why the game ended, if it has.
    pub ending: Option<Ending>,
    /// The team that won, if one has.
    pub winner: Option<Team>,
    /// The empty board, turned so that the viewer sits at the bottom.
    pub board: Geometry,
    /// The players, from 0.
    pub seats: Vec<Seat>,
    /// Every marble, colour by colour: at home, on the track, then in the safe zone.
    pub pieces: Vec<PlacedPiece>,
    /// The track cells whose marbles cannot be passed, killed or swapped.
    pub protected: Vec<PlacedCell>,
    /// The viewer's cards, by rank and then by suit. A spectator has none.
    pub hand: Vec<CardFace>,
    /// The viewer's [`playable_cards`](View::playable_cards).
    pub playable_cards: CardSet,
    /// Who deals this deck.
    pub dealer: Player,
    /// How many cards of this deck are still to be dealt.
    pub draw_pile_size: usize,
    /// The cards of this deck that have been played.
    pub fire_pile: CardSet,
    /// The [card on top](View::top_card) of the fire pile.
    pub top_card: Option<CardFace>,
    /// The last move played, with the marbles that it killed. Only [`Game::snapshot`] knows it.
    pub last_move: Option<MoveEffects>,
    /// The viewer's legal moves, sorted by their taps. Empty unless it is the viewer's turn.
    ///
    /// Unlike a move list, it has every suit held, and each order of a 7 or a swap that is legal.
    pub legal_moves: Vec<MoveEffects>,
}

/// What everyone knows of one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Seat {
    /// Who sits here.
    pub player: Player,
    /// The player's team.
    pub team: Team,
    /// The colour whose marbles the player moves: the partner's, once the player's own are safe.
    pub side: Player,
    /// How many cards the player holds.
    pub hand_size: usize,
}

impl View {
    /// All that a screen draws of this view. What the last move did is left out:
    /// [`Game::snapshot`] has it.
    pub fn snapshot(&self) -> Snapshot {
        let (rules, turn, hand) = (self.rules(), self.turn(), self.hand().unwrap_or_default());
        let board = self.geometry();
        let mut legal_moves = Vec::<MoveEffects>::new();
        if let Some(mover) = turn.player() {
            // There are few, and a sort's code is large in WebAssembly.
            for route in self.routes(hand) {
                let mv = MoveEffects::new(board, mover, route.mv, &route.effects);
                legal_moves.insert(legal_moves.partition_point(|other| other.taps < mv.taps), mv);
            }
        }
        let protected = rules.track().filter(|&cell| self.is_protected(cell));
        Snapshot {
            rules,
            viewer: self.viewer(),
            side: self.side(),
            turn,
            to_move: turn.player(),
            burn_due: turn.player().is_some() && matches!(self.phase(), Phase::Burn(_)),
            ending: self.ending(),
            winner: match turn {
                Turn::Over(Outcome::Win(team)) => Some(team),
                _ => None,
            },
            board,
            seats: rules.players().map(|player| self.seat(player)).collect(),
            pieces: rules.players().flat_map(|color| self.pieces(board, color)).collect(),
            protected: protected.map(|cell| board.placed(Place::Track(cell))).collect(),
            hand: hand.iter().map(CardFace::new).collect(),
            playable_cards: self.playable_cards(),
            dealer: self.dealer(),
            draw_pile_size: self.draw_pile_size(),
            fire_pile: self.fire_pile(),
            top_card: self.top_card().map(CardFace::new),
            last_move: None,
            legal_moves,
        }
    }

    fn seat(&self, player: Player) -> Seat {
        let (team, hand_size) = (self.rules().team_of(player), self.hand_size(player));
        let side = self.stand_in.board.color_moved_by(player, self.rules());
        Seat { player, team, side, hand_size }
    }

    fn pieces(&self, board: Geometry, color: Player) -> impl Iterator<Item = PlacedPiece> {
        let holes = board.home_holes(color).into_iter().flatten().take(self.marbles_at_home(color));
        holes
            .map(move |hole| PlacedPiece { at: PlacedCell::new(Place::Home(color), hole), color })
            .chain(self.marbles(color).map(move |cell| board.piece(Marble { owner: color, cell })))
    }
}

impl Game {
    /// All that the screen of `viewer` draws, with what the last move did.
    pub fn snapshot(&self, viewer: Viewer) -> Snapshot {
        let snapshot = self.view(viewer).snapshot();
        // A spectator's events hold no secret.
        let logged = self.events(Viewer::Spectator, self.ply().saturating_sub(1));
        let events: Vec<Event> = logged.iter().map(|logged| logged.event).collect();
        Snapshot {
            last_move: self.last_move().and_then(|mv| effects_of(snapshot.board, mv, &events)),
            ..snapshot
        }
    }

    /// What each move did once `from_ply` moves had been played, for the screen of `viewer` to animate.
    pub fn history(&self, viewer: Viewer, from_ply: usize) -> Vec<MoveEffects> {
        let (board, logged) =
            (self.position().view(viewer).geometry(), self.events(Viewer::Spectator, from_ply));
        let mut history = Vec::new();
        let by_ply = logged.chunk_by(|one, next| one.ply == next.ply);
        for (mv, logged) in self.moves().skip(from_ply).zip(by_ply) {
            let events: Vec<Event> = logged.iter().map(|logged| logged.event).collect();
            history.extend(effects_of(board, mv, &events));
        }
        history
    }
}

/// `events` are those of the move, with any deal or ending around it.
fn effects_of(board: Geometry, mv: Move, events: &[Event]) -> Option<MoveEffects> {
    let mover = events.iter().find_map(|&event| match event {
        Event::Played { player, .. }
        | Event::Burned { player, .. }
        | Event::Folded { player, .. } => Some(player),
        _ => None,
    })?;
    Some(MoveEffects::new(board, mover, mv, events))
}
