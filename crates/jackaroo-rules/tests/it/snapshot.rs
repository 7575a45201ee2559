//! The snapshot for thin clients. `conformance` checks that it keeps secrets.

use jackaroo_rules::{
    Game, GameState, MoveEffects, Place, Player, Position, SeededRandom, Snapshot, Stage, Team,
    Viewer,
};

use crate::common::{advance, cards, holding, player, position, random_rules};

fn marbles(snapshot: &Snapshot) -> Vec<(Player, Place)> {
    let mut marbles = Vec::from_iter(snapshot.pieces.iter().map(|it| (it.color, it.at.place)));
    marbles.sort();
    marbles
}

/// Animates a move as a client would, knowing no rule.
fn animate(snapshot: &Snapshot, effects: &MoveEffects) -> Vec<(Player, Place)> {
    let mut marbles = marbles(snapshot);
    let mut shift = |color, from, to| {
        marbles.iter_mut().find(|marble| **marble == (color, from)).unwrap().1 = to;
    };
    for part in &effects.parts {
        assert_eq!((part.path.first(), part.path.last()), (Some(&part.from), Some(&part.to)));
        for victim in &part.victims {
            shift(victim.color, victim.at.place, Place::Home(victim.color));
        }
        shift(part.color, part.from.place, part.to.place);
    }
    marbles.sort();
    marbles
}

fn assert_matches(snapshot: &Snapshot, position: &Position) {
    let view = position.view(snapshot.viewer);
    for piece in &snapshot.pieces {
        let point = jackaroo_rules::Point::new(piece.at.x, piece.at.y);
        assert_eq!(view.geometry().place_at(point), Some(piece.at.place));
    }
    let protected = position.rules().track().filter(|&cell| position.is_protected(cell));
    assert!(snapshot.protected.iter().map(|at| at.place).eq(protected.map(Place::Track)));
    assert!(snapshot.hand.iter().map(|face| face.card).eq(view.hand().unwrap()));
    for effects in &snapshot.legal_moves {
        let mut selection = view.selection();
        let stage = effects.taps.iter().map(|&tap| selection.tap(tap).unwrap()).last();
        assert_eq!(stage, Some(Stage::Ready(effects.mv)));
        let mut next = *position;
        next.play(effects.mv).unwrap();
        assert_eq!(animate(snapshot, effects), marbles(&next.view(Viewer::Spectator).snapshot()));
    }
    let offered = Vec::from_iter(snapshot.legal_moves.iter().map(|effects| effects.mv));
    assert!(position.legal_moves().iter().all(|mv| offered.contains(mv)));
}

#[test]
fn a_client_without_the_rules_can_play_whole_games() {
    let mut random = SeededRandom::new(1);
    for _ in 0..6 {
        let mut game = Game::new(random_rules(&mut random));
        while game.outcome().is_none() {
            let Some(chosen) = game.random_move(&mut random) else {
                advance(&mut game, &mut random);
                continue;
            };
            let viewer = Viewer::from(game.turn().player().unwrap());
            let before = game.snapshot(viewer);
            assert_matches(&before, game.position());
            game.play(chosen).unwrap();
            let after = game.snapshot(viewer);
            let expected = before.legal_moves.iter().find(|effects| effects.mv == chosen).unwrap();
            assert_eq!(after.last_move.as_ref(), Some(expected));
            assert_eq!(after.burn_due, expected.burns.is_some());
            assert_eq!(after.top_card.is_none(), after.fire_pile.is_empty());
            assert!(after.top_card.is_none_or(|top| before.hand.contains(&top)));
        }
        let last = game.snapshot(Viewer::Spectator);
        assert_eq!((last.side, last.to_move, last.ending), (None, None, game.ending()));
        assert!(last.winner.is_some() && last.legal_moves.is_empty() && last.hand.is_empty());
    }
}

#[test]
fn a_seat_that_has_finished_moves_the_partners_marbles() {
    let mut game = Game::from_position(holding("4n", "s1,s2,s3,s4/-/40/-", "3SJS"));
    let snapshot = game.snapshot(player(0).into());
    assert_eq!((snapshot.side, snapshot.playable_cards), (Some(player(2)), cards("3S")));
    assert!(snapshot.seats.iter().map(|seat| seat.side.number()).eq([2, 1, 2, 3]));
    assert_eq!(snapshot, game.view(player(0).into()).snapshot());
    game.resign(player(0)).unwrap();
    let snapshot = game.snapshot(player(0).into());
    assert_eq!((snapshot.winner, snapshot.playable_cards), (Some(Team::new(1)), cards("-")));
}

#[test]
fn the_top_card_is_the_last_to_reach_the_fire_pile() {
    let top = |game: &Game| game.snapshot(Viewer::Spectator).top_card.map(|it| it.card.to_string());
    let mut game = Game::from_position(position("2c+fold -/- 2STSJS/3H8H9H - 1 0"));
    assert_eq!(top(&game), None);
    for (mv, card) in
        [("TS burn", Some("TS")), ("8H discard", Some("8H")), ("fold", Some("JS")), ("fold", None)]
    {
        game.play_text(mv).unwrap();
        assert_eq!(top(&game).as_deref(), card, "{mv}");
    }
    game.undo();
    assert_eq!(top(&game).as_deref(), Some("JS"));

    // With three players, a deck's last deal puts the card left over on top. Other deals do not.
    let (mut game, mut random) = (Game::new("3n".parse().unwrap()), SeededRandom::new(1));
    while game.ply() < 36 {
        advance(&mut game, &mut random);
        assert_eq!(top(&game), game.last_move().map(|mv| mv.card().unwrap().to_string()));
    }
    let played = game.position().fire_pile();
    game.deal(&mut random).unwrap();
    assert_eq!(top(&game), Some((game.position().fire_pile() - played).to_string()));
}

#[cfg(feature = "serde")]
#[test]
fn the_documented_sample_is_what_is_sent() {
    use serde_json::Value;

    /// Whether `sample` is `sent`, but for the lists that it cuts short with `"…"`.
    fn abridges(sample: &Value, sent: &Value) -> bool {
        match (sample, sent) {
            (Value::Array(few), Value::Array(all)) => {
                let is_cut = few.last().is_some_and(|last| last == "…");
                (if is_cut { few.len() <= all.len() } else { few.len() == all.len() })
                    && few.iter().zip(all).all(|(one, other)| one == "…" || abridges(one, other))
            }
            (Value::Object(shown), Value::Object(all)) => {
                shown.len() == all.len() && shown.iter().all(|(key, it)| abridges(it, &sent[key]))
            }
            _ => sample == sent,
        }
    }

    let page = include_str!("../../../../docs/apps.md");
    let sample = page.split("```json").nth(1).unwrap().split("```").next().unwrap();
    let mut game = Game::from_position(position("2n 40/39 KH/AD - 1 0"));
    game.play_text("KH out").unwrap();
    let snapshot = game.snapshot(player(1).into());
    let sent = serde_json::to_value(&snapshot).unwrap();
    assert!(abridges(&serde_json::from_str(sample).unwrap(), &sent), "{sent}");
    assert!(postcard::to_allocvec(&snapshot).is_ok());
}

#[test]
fn the_history_is_each_last_move_as_that_viewer_saw_it() {
    let mut random = SeededRandom::new(2);
    for _ in 0..3 {
        let (mut game, mut told) = (Game::new(random_rules(&mut random)), Vec::new());
        let viewer = Viewer::from(player(1));
        while game.outcome().is_none() {
            match game.random_move(&mut random) {
                Some(mv) => {
                    game.play(mv).unwrap();
                    told.extend(game.snapshot(viewer).last_move);
                }
                None => _ = game.deal(&mut random).unwrap(),
            }
        }
        assert_eq!(told.len(), game.ply());
        for from_ply in [0, 1, 16, told.len() - 1, told.len(), usize::MAX] {
            assert_eq!(game.history(viewer, from_ply), told.get(from_ply..).unwrap_or_default());
        }
    }
}
