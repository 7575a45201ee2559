//! Jackaroo, held against the plain reference.

use game_trait::{Observe, Player, Random, SeededRandom, Turn, Viewer};
use jackaroo_rules::{
    Card, CardSet, Cell, Game, HouseOption, HouseRule, Marble, Move, Position, RoundSizes, Rules,
    RulesBuilder, Setup, View, record::Record,
};
use test_kit::jackaroo::compare::{Twins, assert_agrees, assert_check_agrees, candidates};

use crate::{play_on, stored};

pub fn check_position(position: &Position) {
    play_on(*position, 2, assert_agrees);
}

/// The library and the reference agree on whether `mv` is legal, and on where it leads.
pub fn check_move(position: &Position, mv: Move) {
    Twins::new(*position).play(mv);
}

pub fn check_game(game: &Game) {
    assert_agrees(game.position());
    // Far enough to reach a deal that was set aside.
    let mut game = play_on(game.clone(), 24, |game| {
        assert_eq!(Setup::from(*game.position()).build(), Ok(*game.position()));
    });
    assert_saves(&game);
    while game.undo().is_some() {}
    assert_saves(&game);
}

pub fn check_view(view: &View) {
    let game = Game::determinize(view, &mut SeededRandom::new(0));
    assert_eq!(game.view(view.viewer()), *view);
    check_position(game.position());
}

fn assert_saves(game: &Game) {
    stored::assert_reloads(game);
    for viewer in [Viewer::Spectator, Player::new(0).into()] {
        stored::assert_reloads(&game.view(viewer));
        stored::assert_reloads(&game.events(viewer, game.ply().saturating_sub(2)));
    }
    let record: Record = Record::from_game(game).to_string().parse().unwrap();
    assert_eq!(record.to_game(), *game);
}

/// Reads three bytes for the table and one for each marble, and returns the rest of the script too.
pub fn set_up(script: &[u8]) -> Option<(Position, &[u8])> {
    let (&[seats, shape, switches, ref marbles @ ..], acts) = script.split_first_chunk::<19>()?;
    let rules = table(seats, shape, switches);
    let cells: Vec<Cell> = rules.track().chain(Cell::SAFE_ZONE.repeat(12)).collect();
    let mut setup = Setup::new(rules);
    for (owner, bytes) in rules.players().zip(marbles.chunks(4)) {
        for &cell in bytes.iter().filter_map(|&byte| cells.get(usize::from(byte))) {
            setup.put(Marble { owner, cell });
        }
    }
    Some((setup.build().ok()?, acts))
}

/// A position, then two bytes for each move, wrong move, deal or undo.
pub fn play_script(script: &[u8]) -> Option<()> {
    let (start, acts) = set_up(script)?;
    let mut twins = Twins::new(start);
    for act in acts.chunks_exact(2) {
        let (position, number) = (*twins.game.position(), u16::from_be_bytes([act[0], act[1]]));
        let pick = |moves: &[Move]| moves[usize::from(number) % moves.len()];
        match (act[0], position.turn()) {
            (0xF0.., _) => twins.undo(),
            (0xE8.., _) => twins.play(pick(&candidates(&position))),
            (0xE0.., _) | (_, Turn::Chance) => twins.deal(&deck(number)),
            (_, Turn::Over(_)) => break,
            _ => twins.play(pick(&position.legal_moves())),
        }
        assert_agrees(twins.game.position());
    }
    assert_check_agrees(twins.game.position());
    assert_saves(&twins.game);
    Some(())
}

fn table(seats: u8, shape: u8, switches: u8) -> Rules {
    let mut text = ["4c", "4n", "3c", "3n", "2c", "2n"][usize::from(seats % 6)].to_owned();
    if shape >= 128 {
        let blockade = ["same", "any", "off"][usize::from(shape / 20 % 3)];
        let (track, branch) = (64 + shape % 10 * 4, 1 + shape / 10 % 2);
        text += &format!("+track={track}+branch={branch}+blockade={blockade}");
    }
    let names = "+pass-own +lap +fold +five-enters +king-kills-own +queen-burns +red-jack";
    for (bit, name) in names.split(' ').enumerate() {
        if switches >= 128 && switches >> bit & 1 == 1 {
            text += name;
        }
    }
    // A `seats` above 5 also draws from all the options: the higher it is, the more of them.
    let mut random = SeededRandom::new(u32::from_le_bytes([seats, shape, switches, 0]).into());
    let mut table = RulesBuilder::from(text.parse::<Rules>().unwrap());
    for option in HouseOption::all() {
        if random.below(64) < usize::from(seats / 6) {
            let values = Vec::from_iter(option.values());
            table = table.house(values[random.below(values.len())]);
        }
    }
    // The option lists only the usual rounds.
    let sizes = Vec::from_iter((0..random.below(4)).map(|_| 2 + random.below(5) as u8));
    if let Ok(sizes) = RoundSizes::new(&sizes)
        && seats >= 192
    {
        table = table.house(HouseRule::Deal(sizes));
    }
    table.build().unwrap()
}

fn deck(seed: u16) -> Vec<Card> {
    let (mut deck, mut random) = (Vec::from_iter(CardSet::ALL), SeededRandom::new(seed.into()));
    deck.sort_by_cached_key(|_| random.next_u64());
    deck
}
