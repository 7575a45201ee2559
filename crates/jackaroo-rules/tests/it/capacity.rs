//! The move list never has to drop a move.

use jackaroo_rules::{
    Cell, HouseOption, Marble, Move, MoveList, Position, Random, SeededRandom, Setup,
};

use crate::common::{STANDARD_TABLES, holding, pick, player, random_rules, rules};
use crate::compare::{assert_agrees, plain_twin};

/// The figure of the argument in `moves/list.rs`.
const CAPACITY: usize = 206;

#[test]
fn the_list_has_the_room_that_is_argued_for() {
    assert!(size_of::<MoveList>() > CAPACITY * size_of::<Move>());
}

#[test]
fn a_full_table_with_the_richest_hand_lists_every_move() {
    let spread = "1,16,40,55/3,21,42,59/5,23,44,61/7,25,46,63";
    let position = holding("4c+queen-burns", spread, "AS5S7STSJS");
    assert_eq!(position.legal_moves().len(), 8 + 16 + (4 + 36) + 5 + 48);
    assert_agrees(&position);
    let position = holding("4c+queen-burns+deal=6+jack=any", spread, "AS5S7STSJSQS");
    assert_eq!(position.legal_moves().len(), 8 + 16 + (4 + 36) + 5 + 96 + 5);
    assert_agrees(&position);
}

/// Moves one marble at a time, and keeps what does not shorten the list.
fn climb(mut best: Position, random: &mut SeededRandom) -> Position {
    let cells: Vec<Cell> = best.rules().track().chain(Cell::SAFE_ZONE).collect();
    let mut longest = 0;
    for _ in 0..2500 {
        let (mut setup, owner) = (Setup::from(best), player(random.below(4) as u8));
        if let Some(cell) = best.marbles(owner).nth(random.below(4)) {
            setup.remove(Marble { owner, cell });
        }
        let Ok(next) = setup.put(Marble { owner, cell: pick(&cells, random) }).build() else {
            continue;
        };
        if next.legal_moves().len() >= longest {
            (best, longest) = (next, next.legal_moves().len());
        }
    }
    assert_agrees(&best);
    best
}

#[test]
#[ignore = "slow"]
fn hill_climbing_stays_within_the_capacity() {
    let mut random = SeededRandom::new(1);
    let options = HouseOption::all().filter_map(|option| option.values().last());
    let richest = "4c+track=100+blockade=off+pass-own+lap+queen-burns+deal=6+kill-own+jack=any";
    let alone = options.map(|option| format!("4c+{option}")).chain([richest.to_owned()]);
    let mut tables: Vec<_> =
        STANDARD_TABLES.map(rules).into_iter().chain(alone.map(|text| rules(&text))).collect();
    let six_cards = "deal=6".parse().unwrap();
    let mixes = (0..40).map(|_| jackaroo_rules::RulesBuilder::from(random_rules(&mut random)));
    tables.extend(mixes.map(|mix| mix.house(six_cards).build().unwrap()));

    let climb_at = |table: jackaroo_rules::Rules| {
        let hand = if table.player_count() == 2 || table.has(six_cards) {
            "AS5S7STSJSQS"
        } else {
            "AS5S7STSJS"
        };
        let all_home = vec!["-"; table.player_count()].join("/");
        climb(holding(&table.to_string(), &all_home, hand), &mut random)
    };
    let longest =
        tables.into_iter().map(climb_at).max_by_key(|peak| peak.legal_moves().len()).unwrap();
    println!("{} moves in {longest}", longest.legal_moves().len());
    // The reference has no capacity, so its count can pass the bound where the library's cannot.
    assert!((170..=CAPACITY).contains(&plain_twin(&longest).moves().len()));
}
