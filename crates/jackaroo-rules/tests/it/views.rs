//! What a viewer is shown.

use jackaroo_rules::{Game, Observe, SeededRandom, Turn, Viewer};

use crate::common::{cell, mv, player, position};

const MID_GAME: &str = "2c 0,12,s4/40 7SKH/2D3D9C ASAHADAC4S4H4D4C5S5H5D5C 1 1";

#[test]
fn a_view_holds_all_that_is_public_and_the_viewers_hand() {
    let position = position(MID_GAME);
    let (view, first) = (position.view(player(0).into()), player(0));
    assert_eq!((view.viewer(), view.rules()), (first.into(), position.rules()));
    assert_eq!((view.hand(), view.fire_pile()), (Some(position.hand(first)), position.fire_pile()));
    assert_eq!((view.hand_size(player(1)), view.draw_pile_size()), (3, 12));
    assert_eq!((view.dealer(), view.phase()), (player(1), position.phase()));
    assert_eq!((view.turn(), view.ending()), (Turn::Player(player(1)), None));
    assert!(view.marbles(first).eq(position.marbles(first)));
    assert_eq!([first, player(1)].map(|owner| view.marbles_at_home(owner)), [1, 3]);
    assert_eq!(view.marble_at(cell("40")).map(|marble| marble.owner), Some(player(1)));
    assert_eq!(view.marble_at(cell("s4")), None);
    assert!(view.is_protected(cell("0")) && !view.is_protected(cell("12")));
    assert!(format!("{view:?}").contains("[[0, 12, s4], [40]], hand: Some({7S, KH})"), "{view:?}");
}

#[test]
fn only_the_mover_is_told_moves_and_effects() {
    let (position, play) = (position(MID_GAME), mv("2D 40+2"));
    let mover = position.view(player(1).into());
    assert_eq!(mover.legal_moves(), position.legal_moves());
    assert_eq!(mover.effects(play), Some(position.effects(play)));
    for view in [player(0).into(), Viewer::Spectator].map(|viewer| position.view(viewer)) {
        assert_eq!((view.legal_moves().len(), view.effects(play)), (0, None));
    }
    assert_eq!(position.view(player(2).into()), position.view(Viewer::Spectator));
    assert_eq!(position.view(Viewer::Spectator).hand(), None);
}

#[test]
fn a_view_knows_of_a_resignation() {
    let mut game = Game::from_position(position(MID_GAME));
    game.resign(player(0)).unwrap();
    let view = game.view(player(1).into());
    assert_eq!((view.turn(), view.ending()), (game.turn(), game.ending()));
    assert!(view.legal_moves().is_empty());
    assert_eq!(Game::determinize(&view, &mut SeededRandom::new(1)).ending(), game.ending());
}
