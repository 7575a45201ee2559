//! Short ways to write positions and moves, and random tables.

use jackaroo_rules::{
    Card, CardSet, Cell, Game, GameState, HouseOption, HouseRule, Move, Player, Position, Random,
    RoundSizes, Rules, RulesBuilder, SeededRandom,
};

pub(crate) const STANDARD_TABLES: [&str; 6] = ["2n", "3n", "4n", "2c", "3c", "4c"];

#[track_caller]
pub(crate) fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

#[track_caller]
pub(crate) fn position(text: &str) -> Position {
    text.parse().unwrap()
}

#[track_caller]
pub(crate) fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

#[track_caller]
pub(crate) fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

#[track_caller]
pub(crate) fn cards(text: &str) -> CardSet {
    text.parse().unwrap()
}

pub(crate) const fn player(number: u8) -> Player {
    Player::new(number)
}

/// The last round of a deck. Player 0 is to move with `hand`, and the others hold as many cards.
#[track_caller]
pub(crate) fn holding(table: &str, marbles: &str, hand: &str) -> Position {
    let (hand, others) = (cards(hand), rules(table).player_count() - 1);
    let mut rest = (!hand).iter();
    let mut hands = hand.to_string();
    for _ in 0..others {
        hands += &format!("/{}", rest.by_ref().take(hand.len()).collect::<CardSet>());
    }
    let last_round =
        *crate::reference::Rules::read(&rules(table).to_string()).rounds().last().unwrap();
    let (pile, dealer) =
        (rest.take(last_round.left).collect::<CardSet>(), Position::new(rules(table)).dealer());
    position(&format!("{table} {marbles} {hands} {pile} {} 0", dealer.number()))
}

/// The position after these moves, which are separated by semicolons.
#[track_caller]
pub(crate) fn after(start: &str, moves: &str) -> String {
    let mut position = position(start);
    moves.split(';').for_each(|text| _ = position.play_text(text).unwrap());
    position.to_string()
}

/// Asserts that `expected` is every legal move, each with the marbles that it leaves.
#[track_caller]
pub(crate) fn assert_moves(table: &str, marbles: &str, hand: &str, expected: &str) {
    let start = holding(table, marbles, hand);
    let describe = |mv: Move| {
        let after = after(&start.to_string(), &mv.to_string());
        format!("{mv} → {}", after.split(' ').nth(1).unwrap())
    };
    let mut found: Vec<String> = start.legal_moves().into_iter().map(describe).collect();
    let mut expected: Vec<&str> = expected.split("; ").collect();
    found.sort();
    expected.sort();
    assert_eq!(found, expected, "{start}");
    crate::compare::assert_agrees(&start);
    crate::compare::assert_check_agrees(&start);
}

pub(crate) fn pick<T: Copy>(choices: &[T], random: &mut SeededRandom) -> T {
    choices[random.below(choices.len())]
}

pub(crate) fn shuffled(cards: CardSet, random: &mut SeededRandom) -> Vec<Card> {
    let mut left: Vec<Card> = cards.iter().collect();
    (0..left.len()).map(|_| left.swap_remove(random.below(left.len()))).collect()
}

/// An option's listed values, and for `deal` also every other list of sizes.
pub(crate) fn every_value(option: HouseOption) -> Vec<HouseRule> {
    let mut values = Vec::from_iter(option.values());
    if option.key() == "deal" {
        // The digits of these numbers are all the lists of up to three sizes.
        let lists = (2..=666).map(|digits: u32| {
            Vec::from_iter(digits.to_string().bytes().map(|digit| digit - b'0'))
        });
        values.extend(lists.filter_map(|sizes| RoundSizes::new(&sizes).ok()).map(HouseRule::Deal));
    }
    values
}

/// A standard table, one with a few house rules, or one with about half of them.
pub(crate) fn random_rules(random: &mut SeededRandom) -> Rules {
    let in_twelve = pick(&[0, 2, 6, 6], random);
    random_mix(in_twelve, random)
}

/// Each option is given a random value with a chance of `in_twelve` in twelve.
pub(crate) fn random_mix(in_twelve: usize, random: &mut SeededRandom) -> Rules {
    let mut table = RulesBuilder::from(rules(pick(&STANDARD_TABLES, random)));
    for option in HouseOption::all() {
        if random.below(12) < in_twelve {
            table = table.house(pick(&every_value(option), random));
        }
    }
    table.build().unwrap()
}

/// Plays one random move, or deals. `false` once the game is over.
pub(crate) fn advance(game: &mut Game, random: &mut SeededRandom) -> bool {
    match game.random_move(random) {
        Some(mv) => game.play(mv).map(|()| true).unwrap(),
        None => game.deal(random).is_ok(),
    }
}
