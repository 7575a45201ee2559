//! What every bot promises, in every game and on every budget.

use std::{cell::Cell, fmt::Debug, time::Duration};

use checkers_rules::{Captures, Color, Rules};
use game_bots::{AlphaBeta, Bot, Greedy, MonteCarlo, RandomBot};
use game_trait::{Observe, Player, SeededRandom, Team, Viewer};
use jackaroo_rules::Position as Jackaroo;

use crate::games::{Endless, Pig, TicTacToe};
use crate::playing::{movers_view, random_states};

fn every_bot<G: Observe + 'static>(
    evaluate: fn(&G, Team) -> i32,
    nodes: u64,
    seed: u64,
) -> Vec<Box<dyn Bot<G> + Send + Sync>> {
    vec![
        Box::new(RandomBot::new().seed(seed)),
        Box::new(Greedy::new(evaluate).seed(seed)),
        Box::new(AlphaBeta::new(evaluate).nodes(nodes).seed(seed)),
        // The worst key there is.
        Box::new(AlphaBeta::new(evaluate).key(|_| 0).nodes(nodes).seed(seed)),
        Box::new(MonteCarlo::new().nodes(nodes).seed(seed)),
        Box::new(MonteCarlo::new().evaluation(evaluate).nodes(nodes).seed(seed)),
    ]
}

fn check_moves_are_legal_and_in_turn<G: Observe + 'static>(
    start: G,
    evaluate: fn(&G, Team) -> i32,
) {
    let states = random_states(start, 1);
    for nodes in [0, 1, 2, 7, 300] {
        for mut bot in every_bot(evaluate, nodes, nodes) {
            for state in states.iter().step_by(1 + states.len() / 20) {
                let mv = bot.choose(&movers_view(state)).unwrap();
                assert!(state.legal_moves().contains(&mv));
                let others = (0..5).map(Player::new).filter(|&p| Some(p) != state.turn().player());
                for viewer in others.map(Viewer::Player).chain([Viewer::Spectator]) {
                    assert_eq!(bot.choose(&state.view(viewer)), None);
                    assert_eq!(bot.choose_until(&state.view(viewer), &mut || true), None);
                }
            }
        }
    }
}

#[test]
fn moves_are_legal_and_in_turn_on_any_budget() {
    let huffing = Rules::TOURNAMENT.with_captures(Captures::Huffing);
    let position = checkers_rules::Position::default();
    check_moves_are_legal_and_in_turn(position, checkers_rules::Position::evaluate);
    let game = checkers_rules::Game::new(huffing);
    check_moves_are_legal_and_in_turn(game, checkers_rules::Game::evaluate);
    for table in ["4n", "3c+fold+red-jack", "2c+track=100+lap"] {
        check_moves_are_legal_and_in_turn(
            Jackaroo::new(table.parse().unwrap()),
            Jackaroo::evaluate,
        );
    }
    check_moves_are_legal_and_in_turn(Pig::default(), |_, _| i32::MAX);
    check_moves_are_legal_and_in_turn(TicTacToe::default(), |_, _| i32::MIN);
}

#[test]
fn there_is_no_move_before_a_deal_or_after_a_resignation() {
    let undealt = jackaroo_rules::Game::default();
    let mut resigned =
        jackaroo_rules::Game::from_position(random_states(Jackaroo::default(), 1)[0]);
    resigned.resign(Player::new(1)).unwrap();
    for mut bot in every_bot(Jackaroo::evaluate, 100, 0) {
        assert_eq!(bot.choose(&undealt.view(Player::new(0).into())), None);
        assert_eq!(bot.choose(&resigned.view(Player::new(0).into())), None);
    }

    let mut resigned = checkers_rules::Game::default();
    resigned.resign(Color::White).unwrap();
    for mut bot in every_bot(checkers_rules::Game::evaluate, 100, 0) {
        assert_eq!(bot.choose(&resigned.view(Color::Black.player().into())), None);
    }
}

#[test]
fn a_seed_repeats_its_choices_and_another_does_not() {
    let states = random_states(TicTacToe::default(), 1);
    let choices = |seed| -> Vec<Vec<_>> {
        let views = || states.iter().cycle().take(24).map(movers_view);
        let bots = every_bot::<TicTacToe>(|_, _| 0, 200, seed).into_iter();
        bots.map(|mut bot| views().map(|view| bot.choose(&view)).collect()).collect()
    };
    assert_eq!(choices(1), choices(1));
    for (first, second) in choices(1).into_iter().zip(choices(2)) {
        assert_ne!(first, second);
    }
}

#[test]
fn the_seed_of_the_deals_tells_a_bot_nothing() {
    let (first, second) = (Player::new(0), Player::new(1));
    let (guessed, right) = (Cell::new(0), Cell::new(0));
    for seed in 0..200 {
        let mut position: Jackaroo = "2n -/- -/- * 0 -".parse().unwrap();
        position.deal(&mut SeededRandom::new(seed)).unwrap();
        let compare = |guess: &Jackaroo, _| {
            guessed.set(guessed.get() + guess.hand(first).len());
            right.set(right.get() + (guess.hand(first) & position.hand(first)).len());
            0
        };
        Greedy::new(compare).seed(seed).choose(&position.view(second.into()));
    }
    // By chance, five of the 47 unseen cards are right.
    let share = right.get() as f64 / guessed.get() as f64;
    assert!((0.06..0.16).contains(&share), "{share}");
}

#[test]
fn a_callback_replaces_the_budget_and_is_obeyed_at_once() {
    let game = checkers_rules::Game::default();
    let searches: [&mut dyn Bot<checkers_rules::Game>; 3] = [
        &mut AlphaBeta::new(checkers_rules::Game::evaluate).nodes(1),
        &mut MonteCarlo::new().nodes(1),
        &mut MonteCarlo::new().evaluation(checkers_rules::Game::evaluate).nodes(1),
    ];
    for bot in searches {
        for stop_at in [1, 2, 9] {
            let mut asked = 0;
            let mv = bot.choose_until(&movers_view(&game), &mut || {
                asked += 1;
                asked == stop_at
            });
            assert_eq!((game.check(mv.unwrap()), asked), (Ok(()), stop_at));
        }
    }
}

#[test]
fn no_time_still_gives_a_move() {
    let game = checkers_rules::Game::default();
    for mut bot in every_bot(checkers_rules::Game::evaluate, u64::MAX, 0) {
        let mv = bot.choose_within(&movers_view(&game), Duration::ZERO);
        assert_eq!(game.check(mv.unwrap()), Ok(()));
    }
}

#[test]
fn a_forced_move_is_not_searched() {
    let position: checkers_rules::Position = "B:W6,14,32:B2".parse().unwrap();
    for mut bot in every_bot(checkers_rules::Position::evaluate, 1, 0) {
        let mv = bot.choose_until(&movers_view(&position), &mut || panic!("it searched"));
        assert_eq!(mv, Some(position.legal_moves()[0]));
    }
}

#[test]
fn an_endless_game_neither_hangs_nor_fills_a_small_stack() {
    let choose = || {
        let bots = every_bot::<Endless>(|_, _| 0, 50_000, 0).into_iter();
        bots.map(|mut bot| bot.choose(&movers_view(&Endless::default()))).all(|mv| mv.is_some())
    };
    assert!(
        std::thread::Builder::new().stack_size(256 << 10).spawn(choose).unwrap().join().unwrap()
    );
}

#[test]
#[ignore = "slow"]
fn the_largest_budget_ends_in_a_small_game() {
    for mut bot in every_bot::<TicTacToe>(|_, _| 0, u64::MAX, 0) {
        assert!(bot.choose(&movers_view(&TicTacToe::default())).is_some());
    }
}

#[test]
fn bots_can_be_logged_and_sent_to_other_threads() {
    fn text(bot: impl Debug + Send + Sync) -> String {
        format!("{bot:?}")
    }
    assert_eq!(text(RandomBot::<Pig>::default()), "RandomBot { .. }");
    assert_eq!(text(Greedy::new(Jackaroo::evaluate)), "Greedy { .. }");
    assert_eq!(text(MonteCarlo::<Pig>::default().nodes(5)), "MonteCarlo { nodes: 5, .. }");
    let deepest = AlphaBeta::new(Jackaroo::evaluate).nodes(5).depth(u32::MAX);
    assert_eq!(text(deepest), "AlphaBeta { nodes: 5, depth: 64, .. }");
}
