//! Monte Carlo search with dice, teams and hidden cards.

use game_bots::{Bot, Greedy, MonteCarlo, RandomBot};
use game_trait::{Outcome, Team};
use jackaroo_rules::Position;

use crate::games::{Pig, Stones};
use crate::playing::{movers_view, play_out};

fn jackaroo_bot(nodes: u64) -> MonteCarlo<Position> {
    MonteCarlo::new().evaluation(Position::evaluate).nodes(nodes)
}

fn choice(bot: &mut dyn Bot<Position>, position: &str) -> String {
    bot.choose(&movers_view(&position.parse::<Position>().unwrap())).unwrap().to_string()
}

#[test]
fn it_plays_dice_without_an_evaluation() {
    let mut bot = MonteCarlo::new().nodes(5_000);
    let mut choose = |banked, pot| bot.choose(&movers_view(&Pig { banked, pot, ..Pig::default() }));
    assert_eq!(choose([0, 19], Pig::GOAL), Some(Pig::BANK));
    assert_eq!(choose([0, 19], 17), Some(Pig::ROLL));

    let (mut bot, mut random) = (bot.nodes(1_000), RandomBot::new());
    let outcomes = (0..30).map(|seed| play_out(Pig::default(), &mut [&mut random, &mut bot], seed));
    assert!(outcomes.filter(|&outcome| outcome == Outcome::Win(Team::new(1))).count() >= 22);
}

#[test]
fn each_of_three_players_plays_to_win() {
    let mut bot = MonteCarlo::<Stones>::new().nodes(2_000);
    for plies in 0..3 {
        assert_eq!(bot.choose(&movers_view(&Stones { left: 2, plies })), Some(2));
    }
}

#[test]
fn it_plans_with_its_whole_hand() {
    // The 4 loses ground, but then the 8 fits the safe zone. Greedy runs on with the 8 instead.
    let position = "2n 30,74/- 4S8S/9H9D - 1 0";
    assert_eq!(choice(&mut Greedy::new(Position::evaluate), position), "8S 30+8");
    assert_eq!(choice(&mut jackaroo_bot(100_000), position), "4S 74-4");
}

#[test]
fn it_spares_its_partner_and_kills_an_opponent() {
    let hands = "2S3S/9H9D/8S8C/8H8D - 3 0";
    let mut bot = jackaroo_bot(2_000);
    assert_eq!(choice(&mut bot, &format!("4n 10/12/13/- {hands}")), "2S 10+2");
    assert_eq!(choice(&mut bot, &format!("4n 10/13/12/- {hands}")), "3S 10+3");
}

#[test]
fn too_small_a_budget_plays_greedily() {
    for nodes in [0, 1, 8] {
        let mut bot = jackaroo_bot(nodes);
        for _ in 0..8 {
            assert_eq!(choice(&mut bot, "4n 10/12/-/- 2SQS/9H9D/3H3D/8H8D - 3 0"), "2S 10+2");
        }
    }
}

#[test]
#[ignore = "slow"]
fn it_beats_greedy_at_jackaroo() {
    let (mut search, mut greedy) = (jackaroo_bot(5_000), Greedy::new(Position::evaluate));
    let outcomes =
        (0..100).map(|seed| play_out(Position::default(), &mut [&mut greedy, &mut search], seed));
    assert!(outcomes.filter(|&outcome| outcome == Outcome::Win(Team::new(1))).count() >= 58);
}

#[test]
fn its_analysis_ranks_every_move_with_its_own_choice_first() {
    let position: Position = "4n 10/12/13/- 2S3S/9H9D/8S8C/8H8D - 3 0".parse().unwrap();
    let (view, bot) = (movers_view(&position), jackaroo_bot(2_000));
    let [best, worse] = bot.clone().analyze(&view)[..] else { panic!("there are two moves") };
    assert_eq!(Some(best.mv()), bot.clone().choose(&view));
    assert!(best.visits() > worse.visits() && worse.visits() > 0);
    assert!(best.score() > worse.score());

    let unsearched = jackaroo_bot(0).analyze(&view);
    assert_eq!(Vec::from_iter(unsearched.iter().map(|move_| move_.score())), [None, None]);
    assert_eq!(bot.clone().analyze(&position.view(game_trait::Viewer::Spectator)), []);
}
