//! The deals of `docs/formats/seeds.md`, worked out from that page alone.

use jackaroo_rules::{Game, GameState, Random, SeededRandom, Step, Turn};

use crate::common::{STANDARD_TABLES, random_rules, rules};

/// It uses nothing of the libraries, nor of their dependencies. The numbers are the page's sections.
mod stranger {
    const QUARTER_ROUNDS: [[usize; 4]; 8] = [
        [0, 4, 8, 12],
        [1, 5, 9, 13],
        [2, 6, 10, 14],
        [3, 7, 11, 15],
        [0, 5, 10, 15],
        [1, 6, 11, 12],
        [2, 7, 8, 13],
        [3, 4, 9, 14],
    ];

    /// 2.
    fn block(key: [u8; 32], stream: u64, number: u64) -> Vec<u32> {
        let mut start = vec![0x6170_7865, 0x3320_646e, 0x7962_2d32, 0x6b20_6574];
        start.extend(key.chunks(4).map(|bytes| u32::from_le_bytes(bytes.try_into().unwrap())));
        start.extend([number, number >> 32, stream, stream >> 32].map(|half| half as u32));
        let mut words = start.clone();
        for [a, b, c, d] in QUARTER_ROUNDS.repeat(4) {
            for (sum, added, rotated, by) in
                [(a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7)]
            {
                words[sum] = words[sum].wrapping_add(words[added]);
                words[rotated] = (words[rotated] ^ words[sum]).rotate_left(by);
            }
        }
        words.iter().zip(start).map(|(word, first)| word.wrapping_add(first)).collect()
    }

    /// 3.
    pub(super) fn draws(key: [u8; 32], stream: u64) -> impl Iterator<Item = u64> {
        let mut words = (0..).flat_map(move |number| block(key, stream, number)).map(u64::from);
        std::iter::from_fn(move || Some(words.next()? | words.next()? << 32))
    }

    /// 4.
    pub(super) fn below(bound: usize, draws: &mut impl Iterator<Item = u64>) -> usize {
        let (bound, half) = (bound as u128, 1 << 64);
        let mut products = draws.map(|draw| u128::from(draw) * bound);
        (products.find(|product| product % half >= half % bound).unwrap() / half) as usize
    }

    /// 5.
    fn hand(size: usize, list: &mut Vec<usize>, draws: &mut impl Iterator<Item = u64>) -> String {
        let mut cards =
            Vec::from_iter((0..size).map(|_| list.swap_remove(below(list.len(), draws))));
        cards.sort();
        let letters = cards.iter().flat_map(|card| [b"A23456789TJQK"[card / 4], b"SHDC"[card % 4]]);
        letters.map(char::from).collect()
    }

    /// 6. The first `count` deals at the table with this text.
    pub(super) fn deals(key: [u8; 32], stream: u64, table: &str, count: usize) -> Vec<String> {
        let players: usize = table[..1].parse().unwrap();
        let house = table.split('+').find_map(|rule| rule.strip_prefix("deal="));
        let sizes = match (house, players) {
            (Some(sizes), _) => {
                Vec::from_iter(sizes.split('-').map(|size| size.parse().unwrap())).repeat(52)
            }
            (None, 4) => vec![4, 4, 5],
            (None, 3) => vec![4, 4, 4, 5],
            (None, _) => vec![5, 5, 5, 5, 6],
        };
        let (mut draws, mut deals) = (draws(key, stream), Vec::new());
        while deals.len() < count {
            let mut pile = Vec::from_iter(0..52);
            for &size in &sizes {
                if pile.len() < size * players {
                    break;
                }
                pile.sort();
                let hands = (0..players).map(|_| hand(size, &mut pile, &mut draws));
                deals.push(Vec::from_iter(hands).join("/"));
            }
        }
        deals.truncate(count);
        deals
    }
}

/// The deals of a game of random moves, some of which are taken back.
fn deals_of_a_game(
    table: &str,
    mut dealer: SeededRandom,
    players: &mut SeededRandom,
) -> Vec<String> {
    let mut game = Game::new(rules(table));
    while game.ply() < 170 && game.outcome().is_none() {
        match game.turn() {
            Turn::Chance => _ = game.deal(&mut dealer).unwrap(),
            _ if players.below(10) == 0 => _ = game.undo(),
            _ => game.play(game.random_move(players).unwrap()).unwrap(),
        }
    }
    let deal = |step| if let Step::Deal(deal) = step { Some(deal.to_string()) } else { None };
    game.steps().filter_map(deal).collect()
}

#[test]
fn a_stranger_reproduces_every_deal_of_a_game() {
    let mut random = SeededRandom::new(1);
    let mut tables = Vec::from(STANDARD_TABLES.map(String::from));
    tables.extend(["4n+play-right", "3n+deal=4-4-5", "3c+deal=5-2+play-right"].map(String::from));
    tables.extend((0..60).map(|_| random_rules(&mut random).to_string()));
    for table in tables {
        let key = [(); 32].map(|()| random.below(256) as u8);
        let stream = random.next_u64() * random.below(2) as u64;
        let dealer = SeededRandom::from_key(key).with_stream(stream);
        let dealt = deals_of_a_game(&table, dealer, &mut random);
        assert!(dealt.len() > 3, "{table}");
        assert_eq!(dealt, stranger::deals(key, stream, &table, dealt.len()), "{table}");
    }
}

#[test]
fn a_small_seed_is_the_start_of_a_key() {
    let (mut random, mut key) = (SeededRandom::new(0x0807_0605_0403_0201), [0; 32]);
    key[..8].copy_from_slice(&[1, 2, 3, 4, 5, 6, 7, 8]);
    assert!(stranger::draws(key, 0).take(100).all(|draw| draw == random.next_u64()));
}

/// No key is likely to show this in a deal, so the draws are made up.
#[test]
fn the_same_draws_are_thrown_away() {
    for bound in 1..=52 {
        // Just past a multiple of 2⁶⁴ / bound, the product's low half is smallest.
        for multiple in 0..bound as u128 {
            let draws = [(multiple << 64).div_ceil(bound as u128) as u64, u64::MAX];
            let mut ours = draws.into_iter();
            let (mut theirs, mut source) = (ours.clone(), || ours.next().unwrap());
            assert_eq!(source.below(bound), stranger::below(bound, &mut theirs));
            assert_eq!(ours.len(), theirs.len());
        }
    }
}

#[test]
fn the_pages_values_are_right() {
    let page = include_str!("../../../../docs/formats/seeds.md");
    let (key, mut checked) = (std::array::from_fn(|index| index as u8), 0);
    for line in page.split("### Values to check against").nth(1).unwrap().lines() {
        let row = Vec::from_iter(line.split(['|', '`', ' ']).filter(|word| !word.is_empty()));
        let Some(Ok(stream)) = row.first().map(|stream| stream.parse()) else { continue };
        match row[1..] {
            [nth, value] => {
                let draw = stranger::draws(key, stream).take(nth.parse().unwrap()).last().unwrap();
                assert_eq!(format!("{draw:#018x}"), value);
            }
            [table, nth, hands] => {
                let deals = stranger::deals(key, stream, table, nth.parse().unwrap());
                assert_eq!(deals.last().unwrap(), hands);
            }
            _ => panic!("{line}"),
        }
        checked += 1;
    }
    assert_eq!(checked, 8);
}
