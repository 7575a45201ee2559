//! A win or a loss that alpha-beta claims is true, wherever its budget ends.

use checkers_rules::{Game, Position};
use game_bots::{AlphaBeta, Score};
use game_trait::{GameState, Observe, Team};

use crate::games::TicTacToe;
use crate::playing::{movers_view, random_states};

/// Whether `winner` can force a win within `plies`, by trying every line.
fn wins<G: GameState>(state: &G, winner: Team, plies: u32) -> bool {
    let Some(mover) = state.turn().player() else {
        return state.turn().outcome().and_then(|outcome| outcome.winner()) == Some(winner);
    };
    let mut results = state.legal_moves().into_iter().map(|mv| {
        let mut next = state.clone();
        next.play_unchecked(mv);
        plies > 0 && wins(&next, winner, plies - 1)
    });
    if state.team_of(mover) == winner { results.any(|won| won) } else { results.all(|won| won) }
}

/// Checks each claim, and returns how many there were.
fn check_claims<G: Observe>(state: &G, bot: &AlphaBeta<G>, budgets: std::ops::Range<u64>) -> usize {
    let team = state.team_of(state.turn().player().unwrap());
    let claims = budgets.map(|nodes| {
        let analysis = bot.clone().nodes(nodes).seed(nodes).analyze(&movers_view(state)).unwrap();
        let mut next = state.clone();
        next.play(analysis.best_move()).unwrap();
        let holds = match analysis.score() {
            Score::Win(plies) => wins(&next, team, plies - 1),
            Score::Loss(plies) => wins(state, Team::new(1 - team.number()), plies),
            _ => return 0,
        };
        assert!(holds, "{} with {nodes} nodes", analysis.score());
        1
    });
    claims.sum()
}

#[test]
fn a_drawn_ending_is_never_called_lost() {
    let game = Game::from_position("B:WK11,K19:BK9,10".parse().unwrap());
    let bot = AlphaBeta::new(Game::evaluate).key(Game::search_key);
    assert_eq!(check_claims(&game, &bot, 0..400), 0);
}

#[test]
fn the_default_budget_does_not_give_up_on_the_first_lost_move() {
    let game = Game::from_position("B:WK10,K18,K23,K27,K30:BK5,K28".parse().unwrap());
    let mut bot = AlphaBeta::new(Game::evaluate).key(Game::search_key);
    let score = bot.analyze(&movers_view(&game)).unwrap().score();
    assert!(matches!(score, Score::Estimate(..0)), "{score}");
}

#[test]
fn every_claim_holds_at_every_small_budget() {
    let mut claims = 0;
    for seed in 0..6 {
        let bot = AlphaBeta::new(Position::evaluate).key(Position::key);
        for position in random_states(Position::default(), seed).iter().rev().take(6) {
            claims += check_claims(position, &bot, 0..150);
        }
        for board in &random_states(TicTacToe::default(), seed)[2..] {
            claims += check_claims(board, &AlphaBeta::new(|_, _| 0), 0..150);
        }
    }
    assert!(claims > 1_000, "{claims}");
}
