//! The random and the greedy bot.

use game_bots::{Bot, Greedy, RandomBot};
use game_trait::{GameState, Outcome, Team};
use jackaroo_rules::Position;

use crate::games::{Stones, TicTacToe};
use crate::playing::{movers_view, play_out, random_states};

#[test]
fn equal_moves_are_equally_likely() {
    let bots: [&mut dyn Bot<TicTacToe>; 2] = [&mut RandomBot::new(), &mut Greedy::new(|_, _| 0)];
    for bot in bots {
        let mut counts = [0; 9];
        for _ in 0..2_700 {
            counts[usize::from(bot.choose(&movers_view(&TicTacToe::default())).unwrap())] += 1;
        }
        assert!(counts.iter().all(|count| (240..360).contains(count)), "{counts:?}");
    }
}

#[test]
fn greedy_prefers_a_win_to_any_evaluation() {
    let mut bot = Greedy::new(|stones: &Stones, _| if stones.left == 0 { 0 } else { i32::MAX });
    assert_eq!(bot.choose(&movers_view(&Stones { left: 2, plies: 1 })), Some(2));
}

#[test]
fn greedy_plays_the_best_move_for_the_movers_team() {
    let mut bot = Greedy::new(Position::evaluate);
    for position in &random_states(Position::default(), 3)[..150] {
        let team = position.team_of(position.turn().player().unwrap());
        let worth = |mv| {
            let mut next = *position;
            next.play(mv).unwrap();
            next.evaluate(team)
        };
        let best = position.legal_moves().into_iter().map(worth).max();
        assert_eq!(bot.choose(&movers_view(position)).map(worth), best);
    }
}

#[test]
fn greedy_beats_random_at_jackaroo() {
    let (mut greedy, mut random) = (Greedy::new(Position::evaluate), RandomBot::new());
    let outcomes =
        (0..20).map(|seed| play_out(Position::default(), &mut [&mut random, &mut greedy], seed));
    assert!(outcomes.filter(|&outcome| outcome == Outcome::Win(Team::new(1))).count() >= 19);
}
