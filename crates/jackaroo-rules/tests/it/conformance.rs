//! The laws of the shared traits, and the secrecy of hands.

use jackaroo_rules::game_trait::conformance::{Conformance, Violation};
use jackaroo_rules::learn::Episode;
use jackaroo_rules::{CardSet, Deal, Game, Position, SeededRandom, Setup, Step, Viewer};

use crate::common::{rules, shuffled};
use crate::learning::observed;

const TABLES: [&str; 3] = ["4c", "3n+track=64", "2c+fold+lap+queen-burns+red-jack"];

#[test]
fn positions_and_games_keep_the_laws() -> Result<(), Violation> {
    let (whole, opening) =
        (Conformance::new().games(1).require_ending(), Conformance::new().games(1).max_steps(70));
    for rules in TABLES.map(rules) {
        whole.check_rules(&Position::new(rules))?;
        whole.check_views(&Position::new(rules))?;
        opening.check_rules(&Game::new(rules))?;
        opening.check_views(&Game::new(rules))?;
    }
    Ok(())
}

/// The position with the other hands and the draw pile shuffled together and shared out again.
fn with_other_secrets(position: &Position, viewer: Viewer, random: &mut SeededRandom) -> Position {
    let others = position.rules().players().filter(|&player| viewer != player.into());
    let held: CardSet = others.clone().flat_map(|player| position.hand(player)).collect();
    let mut unseen = shuffled(held | position.draw_pile(), random).into_iter();
    let mut setup = Setup::from(*position);
    for player in others {
        setup.set_hand(player, unseen.by_ref().take(position.hand(player).len()).collect());
    }
    setup.set_draw_pile(unseen.collect()).build().unwrap()
}

/// The same history, in which the last deal gave the others different cards to keep. As play is
/// compulsory, most such deals could not have led to these moves; if none is found, the game itself.
fn with_other_last_deal(game: &Game, viewer: Viewer, random: &mut SeededRandom) -> Game {
    let (now, steps) = (game.position(), game.steps().collect::<Vec<_>>());
    let last_deal = steps.iter().rposition(|step| matches!(step, Step::Deal(_)));
    let attempt = |_| {
        let (other, mut twin) = (with_other_secrets(now, viewer, random), Game::new(game.rules()));
        for (nth, &step) in steps.iter().enumerate() {
            match step {
                Step::Deal(deal) if Some(nth) == last_deal => {
                    let kept = |(seat, &hand)| (hand - now.hand(seat)) | other.hand(seat);
                    let hands: Vec<_> = now.rules().players().zip(deal.hands()).map(kept).collect();
                    twin.deal_hands(Deal::new(&hands).unwrap()).unwrap();
                }
                Step::Deal(deal) => twin.deal_hands(deal).unwrap(),
                Step::Move(mv) => twin.play(mv).ok()?,
                other => panic!("{other:?}"),
            }
        }
        Some(twin)
    };
    (0..4).find_map(attempt).unwrap_or_else(|| game.clone())
}

#[cfg(feature = "serde")]
fn bytes(sent: &impl serde::Serialize) -> (String, Vec<u8>) {
    (serde_json::to_string(sent).unwrap(), postcard::to_allocvec(sent).unwrap())
}

#[cfg(not(feature = "serde"))]
fn bytes(sent: &impl std::fmt::Debug) -> String {
    format!("{sent:?}")
}

#[test]
fn a_position_keeps_its_secrets() -> Result<(), Violation> {
    let kit = Conformance::new().games(1).max_steps(60);
    let disclosed = |position: &Position, viewer| {
        let view = position.view(viewer);
        let screen = (view.snapshot(), view.selection(), view.playable_cards());
        let tensors = observed(&Episode::from_position(*position), viewer);
        (view.diagram().to_string(), format!("{:?}", view.diagram()), bytes(&view), screen, tensors)
    };
    let check = |rules| kit.check_secrecy(&Position::new(rules), with_other_secrets, disclosed);
    TABLES.map(rules).into_iter().try_for_each(check)
}

#[test]
fn a_game_keeps_its_secrets() -> Result<(), Violation> {
    for rules in TABLES.map(rules) {
        let mut changed = 0;
        let change_secrets = |game: &Game, viewer, random: &mut SeededRandom| {
            let twin = with_other_last_deal(game, viewer, random);
            changed += usize::from(twin != *game);
            twin
        };
        let disclosed = |game: &Game, viewer| {
            let events = game.events(viewer, 0);
            (bytes(&game.view(viewer)), bytes(&events), events, bytes(&game.snapshot(viewer)))
        };
        let kit = Conformance::new().games(1).max_steps(60);
        kit.check_secrecy(&Game::new(rules), change_secrets, disclosed)?;
        assert!(changed > 60, "only {changed} twins at {rules} differed");
    }
    Ok(())
}
