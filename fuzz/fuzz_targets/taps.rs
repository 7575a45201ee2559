//! Jackaroo moves made tap by tap, under any house rules.
//!
//! After a position, two bytes tap a choice, step back, or tap anything, on the board or off it.

#![no_main]

use game_trait::{GameState, Player, SeededRandom};
use games_fuzz::{accepted, jackaroo, pick};
use jackaroo_rules::{CardSet, Cell, Place, Position, Selection, Stage, Tap};

libfuzzer_sys::fuzz_target!(|script: &[u8]| {
    let Some((mut position, acts)) = jackaroo::set_up(script) else { return };
    let Some((seed, acts)) = acts.split_first_chunk() else { return };
    let mut random = SeededRandom::new(u16::from_le_bytes(*seed).into());
    let mut acts = acts.as_chunks().0.iter().take(200);
    while acts.len() > 0 {
        position.sample_chance(&mut random).inspect(|&deal| position.resolve(deal).unwrap());
        let Some(mover) = position.turn().player() else { return };
        let mut selection = position.view(mover.into()).selection();
        for &[kind, choice] in &mut acts {
            match kind {
                0xF0.. => _ = selection.back(),
                0x80.. => tap(&mut selection, any_tap(&position, kind, choice)),
                _ => {
                    let chosen = *pick(selection.choices(), choice).expect("a dead end");
                    tap(&mut selection, chosen);
                }
            }
            if let Stage::Ready(mv) = selection.stage() {
                assert_eq!(Ok(selection.effects()), position.effects(mv));
                jackaroo::check_move(&position, mv);
                position.play(mv).unwrap();
                break;
            }
        }
    }
});

/// A choice is accepted, does as its preview showed, and can be taken back. Any other tap is refused
/// and changes nothing.
fn tap(selection: &mut Selection, tap: Tap) {
    let (before, preview) = (selection.clone(), selection.preview(tap));
    let taken = selection.tap(tap);
    assert_eq!(taken.map(|_| selection.effects()), preview);
    assert_eq!(accepted(taken).is_some(), before.choices().contains(&tap));
    let mut undone = selection.clone();
    if let Ok(stage) = taken {
        assert_eq!(selection.choices().is_empty(), matches!(stage, Stage::Ready(_)));
        assert_eq!(undone.back(), Some(tap));
    }
    assert_eq!(undone, before);
}

fn any_tap(position: &Position, kind: u8, choice: u8) -> Tap {
    let owner = Player::new(kind % 5);
    let cells = || (0..=u8::MAX).filter_map(Cell::track).chain(Cell::SAFE_ZONE);
    let tap = match kind >> 4 {
        0x8 => pick(CardSet::ALL, choice).map(Tap::Card),
        0x9 => pick([Tap::Burn, Tap::Discard, Tap::Fold, Place::Home(owner).into()], choice),
        0xA => pick(cells(), choice).map(|cell| Place::Safe { owner, cell }.into()),
        0xB => pick(Cell::SAFE_ZONE, choice).map(|cell| Place::Safe { owner, cell }.into()),
        0xC => pick(position.marbles(owner), choice).map(|cell| Place::Track(cell).into()),
        _ => pick(cells(), choice).map(|cell| Place::Track(cell).into()),
    };
    tap.unwrap_or(Tap::Fold)
}
