//! Both searches never lose, whatever the opponent does.

use std::collections::HashSet;

use game_bots::{AlphaBeta, Bot, Budget, Judge, MonteCarlo, Score};
use game_trait::{GameState, Turn};

use crate::games::TicTacToe;
use crate::playing::movers_view;

fn check_never_loses(bot: &mut dyn Bot<TicTacToe>) {
    for seat in [0, 1] {
        let (mut open, mut seen) = (vec![TicTacToe::default()], HashSet::new());
        while let Some(mut game) = open.pop() {
            match GameState::turn(&game) {
                _ if !seen.insert(game) => {}
                Turn::Player(player) if player.number() == seat => {
                    game.play(bot.choose(&movers_view(&game)).unwrap()).unwrap();
                    open.push(game);
                }
                Turn::Over(outcome) => {
                    assert!(outcome.winner().is_none_or(|team| team.number() == seat), "{game:?}");
                }
                _ => game.for_each_successor(|&next| open.push(next)),
            }
        }
    }
}

#[test]
fn alpha_beta_never_loses() {
    check_never_loses(&mut AlphaBeta::new(|_, _| 0));
    check_never_loses(&mut AlphaBeta::new(|_, _| 0).key(TicTacToe::key).nodes(20_000));
}

#[test]
fn monte_carlo_sees_a_fork_coming() {
    let mut bot = MonteCarlo::<TicTacToe>::new().nodes(30_000);
    for (played, saving) in
        [(&[0][..], &[4][..]), (&[4], &[0, 2, 6, 8]), (&[0, 4, 8], &[1, 3, 5, 7])]
    {
        let mut game = TicTacToe::default();
        played.iter().for_each(|&cell| game.play(cell).unwrap());
        assert!(saving.contains(&bot.choose(&movers_view(&game)).unwrap()), "{played:?}");
    }
}

#[test]
#[ignore = "slow"]
fn neither_loses_with_the_default_budget() {
    for seed in 0..2 {
        check_never_loses(&mut AlphaBeta::new(|_, _| 0).key(TicTacToe::key).seed(seed));
        check_never_loses(&mut MonteCarlo::new().seed(seed));
        check_never_loses(&mut MonteCarlo::new().evaluation(|_, _| 0).seed(seed));
    }
}

#[test]
fn alpha_beta_stops_once_it_has_seen_every_ending() {
    let mut bot = AlphaBeta::new(|_, _| 7).key(TicTacToe::key);
    let analysis =
        bot.analyze_within(&movers_view(&TicTacToe::default()), Budget::until(|| false)).unwrap();
    // The ninth move is forced.
    assert_eq!((analysis.score(), analysis.depth()), (Score::Draw, 8));
}
