//! A game's history, undo and declared endings.

use jackaroo_rules::{
    DealError, Ending, Game, GameState, IllegalMove, Outcome, SeededRandom, Step, Team, Turn,
};

use crate::common::{advance, mv, player, position, rules};

#[test]
fn the_steps_replay_the_game() {
    let (mut game, mut random) = (Game::new(rules("3c")), SeededRandom::new(1));
    while advance(&mut game, &mut random) {}
    let mut replay = Game::from_position(*game.start());
    for step in game.steps() {
        match step {
            Step::Deal(deal) => replay.deal_hands(deal).unwrap(),
            Step::Move(mv) => assert_eq!(replay.play_text(&mv.to_string()), Ok(mv)),
            other => panic!("{other:?}"),
        }
    }
    assert_eq!((&replay, game.moves().len()), (&game, game.ply()));
    assert!(matches!(game.ending(), Some(Ending::AllSafe(_))));
    assert_eq!(game.abandon(), Err(IllegalMove::GameOver));
    assert_eq!((game.last_move(), game.ending()), (replay.undo(), game.position().ending()));
    assert_eq!(replay.ending(), None);
}

#[test]
fn undoing_across_deals_and_playing_on_does_not_deal_again() {
    let (mut game, mut random) = (Game::new(rules("2n")), SeededRandom::new(1));
    let deals = |game: &Game| -> Vec<Step> {
        game.steps().filter(|step| matches!(step, Step::Deal(_))).collect()
    };
    while game.ply() < 60 {
        advance(&mut game, &mut random);
    }
    let dealt = deals(&game);
    assert_eq!(std::iter::from_fn(|| game.undo()).count(), 60);
    assert_eq!((deals(&game).as_slice(), dealt.len()), (&dealt[..1], 6));
    while game.ply() < 60 {
        game.play(game.random_move(&mut random).unwrap()).unwrap();
    }
    assert_eq!(deals(&game), dealt);
}

#[test]
fn a_declared_ending_stops_everything_until_an_undo() {
    type Declare = fn(&mut Game) -> Result<(), IllegalMove>;
    let declarations: [(Declare, Ending, &str); 3] = [
        (|game| game.resign(player(1)), Ending::Resignation(player(1)), "player 1 resigned"),
        (|game| game.time_out(player(0)), Ending::Timeout(player(0)), "player 0 ran out of time"),
        (Game::abandon, Ending::Abandonment, "the game was abandoned"),
    ];
    for (declare, ending, message) in declarations {
        let start = Game::from_position(position("2n -/- AS/KS - 1 0"));
        let mut game = start.clone();
        game.play(mv("AS out")).unwrap();
        declare(&mut game).unwrap();
        assert_eq!((game.ending(), ending.to_string().as_str()), (Some(ending), message));
        assert_eq!(game.turn(), Turn::Over(ending.outcome(game.rules())));
        assert_eq!((game.legal_moves().len(), game.count_moves()), (0, 0));
        assert_eq!(game.random_move(&mut SeededRandom::new(1)), None);
        assert_eq!(game.play(mv("KS out")), Err(IllegalMove::GameOver));
        assert_eq!(declare(&mut game), Err(IllegalMove::GameOver));
        assert_eq!((game.undo(), game), (Some(mv("AS out")), start));

        let (mut undealt, mut random) = (Game::default(), SeededRandom::new(1));
        declare(&mut undealt).unwrap();
        assert_eq!(undealt.sample_chance(&mut random), None);
        assert_eq!(undealt.deal(&mut random), Err(DealError::GameOver));
        assert_eq!((undealt.undo(), undealt.ending()), (None, Some(ending)));
    }
}

#[test]
fn a_resignation_gives_the_game_to_the_other_team_if_there_is_just_one() {
    let win = |team| Outcome::Win(Team::new(team));
    for (table, loser, outcome) in
        [("4n", 2, win(1)), ("4n", 3, win(0)), ("2n", 0, win(1)), ("3n", 2, Outcome::NoResult)]
    {
        assert_eq!(Ending::Resignation(player(loser)).outcome(rules(table)), outcome);
        assert_eq!(Ending::Timeout(player(loser)).outcome(rules(table)), outcome);
        assert_eq!(Ending::Abandonment.outcome(rules(table)), Outcome::NoResult);
    }
}

#[test]
fn only_a_seated_player_resigns_or_runs_out_of_time() {
    let (mut game, error) = (Game::new(rules("3n")), IllegalMove::NoSuchPlayer(player(3)));
    assert_eq!((game.resign(player(3)), game.time_out(player(3))), (Err(error), Err(error)));
    assert_eq!(error.to_string(), "there is no player 3 at this table");
    assert_eq!(game.ending(), None);
}
