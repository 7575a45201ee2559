//! Arbitrary tables and valid positions, with the marbles bunched where the rules are hardest.
//!
//! A failure shrinks towards fewer house rules, fewer marbles and fewer cards.

use jackaroo_rules::{
    Card, CardSet, Cell, HouseOption, Marble, Phase, Player, Position, Rank, Rules, RulesBuilder,
    Setup, Suit,
};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::common::{STANDARD_TABLES, every_value, player, rules};
use crate::reference;

/// A standard table, one with a few house rules, or one with about half of them.
pub(crate) fn tables() -> impl Strategy<Value = Rules> {
    let house_rule = (select(Vec::from_iter(HouseOption::all())), any::<Index>())
        .prop_map(|(option, value)| *value.get(&every_value(option)));
    let house = prop_oneof![
        Just(Vec::new()),
        vec(house_rule.clone(), 1..=4),
        vec(house_rule.clone(), 0..=12),
        vec(house_rule, 0..=40),
    ];
    (select(&STANDARD_TABLES), house).prop_map(|(table, house)| {
        house.into_iter().fold(rules(table).into(), RulesBuilder::house).build().unwrap()
    })
}

/// Where a marble stands, on a track of any length.
#[derive(Clone, Copy, Debug)]
enum Spot {
    /// This many cells from the one base round which all colours gather.
    InTheCrowd(isize),
    BeforeOwnBase(isize),
    Safe(usize),
    Anywhere(Index),
}

/// One colour: how many marbles are packed at the end of its safe zone, and where the others are.
fn colors() -> impl Strategy<Value = (usize, Vec<Option<Spot>>)> {
    let spot = prop_oneof![
        3 => (-4..4_isize).prop_map(Spot::InTheCrowd),
        2 => (-14..14_isize).prop_map(Spot::InTheCrowd),
        3 => (-1..10_isize).prop_map(Spot::BeforeOwnBase),
        1 => (0..4_usize).prop_map(Spot::Safe),
        1 => any::<Index>().prop_map(Spot::Anywhere),
    ];
    (select(&[0, 0, 0, 0, 1, 2, 3, 3, 4]), vec(option::weighted(0.85, spot), 4))
}

/// The mover's cards lean towards those with the most rules.
fn hands() -> impl Strategy<Value = Vec<Card>> {
    use Rank::*;
    let rank = prop_oneof![select(&Rank::ALL), select(&[Four, Five, Seven, Seven, Jack, King])];
    vec((rank, select(&Suit::ALL)).prop_map(|(rank, suit)| Card::new(rank, suit)), 1..=6)
}

#[derive(Clone, Copy, Debug)]
struct Round {
    dealer: Index,
    /// How many have played before the mover in this lap of the table.
    played: Index,
    /// Someone who has folded, where the rules let them.
    folded: Option<Index>,
    burn_due: bool,
}

fn rounds() -> impl Strategy<Value = Round> {
    let folded = option::weighted(0.25, any::<Index>());
    (any::<Index>(), any::<Index>(), folded, proptest::bool::weighted(0.08))
        .prop_map(|(dealer, played, folded, burn_due)| Round { dealer, played, folded, burn_due })
}

pub(crate) fn crowded() -> impl Strategy<Value = Position> {
    (tables(), vec(colors(), 4), any::<Index>(), hands(), rounds()).prop_filter_map(
        "not a valid position",
        |(rules, colors, busy, hand, round)| {
            let mut setup = Setup::new(rules);
            place_marbles(&mut setup, &colors, player(busy.index(rules.player_count()) as u8));
            deal_last_round(&mut setup, &hand, round);
            setup.build().ok()
        },
    )
}

fn place_marbles(setup: &mut Setup, colors: &[(usize, Vec<Option<Spot>>)], busy: Player) {
    let rules = setup.rules();
    let track: Vec<Cell> = rules.track().collect();
    let from_base = |owner, offset: isize| {
        let base = track.iter().position(|&cell| Some(cell) == rules.base(owner)).unwrap();
        track[(base as isize + offset).rem_euclid(track.len() as isize) as usize]
    };
    for owner in rules.players() {
        setup.remove(Marble { owner, cell: from_base(owner, 0) });
    }
    for (owner, (settled, spots)) in rules.players().zip(colors) {
        for (nth, spot) in spots.iter().enumerate() {
            let cell = match *spot {
                _ if nth < *settled => Cell::SAFE_ZONE[3 - nth],
                None => continue,
                Some(Spot::InTheCrowd(offset)) => from_base(busy, offset),
                Some(Spot::BeforeOwnBase(offset)) => from_base(owner, -offset),
                Some(Spot::Safe(depth)) => Cell::SAFE_ZONE[depth],
                Some(Spot::Anywhere(index)) => *index.get(&track),
            };
            setup.put(Marble { owner, cell });
        }
    }
}

fn deal_last_round(setup: &mut Setup, hand: &[Card], round: Round) {
    let plain = reference::Rules::read(&setup.rules().to_string());
    let (last, count) = (*plain.rounds().last().unwrap(), plain.players);
    let (dealer, played) = (round.dealer.index(count), round.played.index(count));
    let seat = |nth: usize| player(plain.seat_after(dealer, nth + 1) as u8);
    let hand: CardSet = hand.iter().copied().take(last.each).collect();
    let mut rest = (!hand).iter();
    for nth in 0..count {
        let size = hand.len() - usize::from(nth < played);
        setup.set_hand(seat(nth), rest.by_ref().take(size).collect());
    }
    if let Some(folded) = round.folded.filter(|_| plain.fold) {
        setup.set_hand(seat(folded.index(count)), CardSet::EMPTY);
    }
    let phase = if round.burn_due { Phase::Burn } else { Phase::Play };
    setup.set_hand(seat(played), hand).set_phase(phase(seat(played)));
    setup.set_dealer(player(dealer as u8)).set_draw_pile(rest.take(last.left).collect());
}
