//! The manual's table of draws, stated plainly over a game's whole past, against random endings.

use std::collections::HashSet;

use draughts_rules::learn::{Episode, Learn};
use draughts_rules::{
    Color, Ending, Game, GameState, Move, Piece, Position, Random, Rules, SeededRandom, Square,
    Variant, Viewer,
};

fn kings(position: &Position, side: Color) -> usize {
    let is_king = |&square: &Square| position.piece_at(square) == Some(Piece::King(side));
    position.pieces(side).iter().filter(is_king).count()
}

fn men(position: &Position, side: Color) -> usize {
    position.pieces(side).len() - kings(position, side)
}

fn material(position: &Position) -> [(usize, usize); 2] {
    Color::ALL.map(|side| (kings(position, side), men(position, side)))
}

fn is_on_long_diagonal(position: &Position, side: Color) -> bool {
    let names = match position.variant() {
        Variant::Portuguese => ["1", "5", "10", "14", "19", "23", "28", "32"],
        _ => ["a1", "b2", "c3", "d4", "e5", "f6", "g7", "h8"],
    };
    position.pieces(side).iter().any(|square| names.contains(&&*square.to_string()))
}

/// The positions at the end of `past` that all pass `test`.
fn run(past: &[Position], test: impl Fn(&Position) -> bool) -> &[Position] {
    &past[past.iter().rposition(|position| !test(position)).map_or(0, |at| at + 1)..]
}

/// Whether an ending has lasted too long, taking `lone` for the side that may have a lone king.
fn ending_is_drawn(past: &[Position], lone: Color) -> bool {
    let now = past.last().unwrap();
    // The other side's kings and men, if they face a lone king and have a king themselves.
    let against = |p: &Position| match (kings(p, lone), men(p, lone), kings(p, !lone)) {
        (1, 0, others @ 1..) => (others, men(p, !lone)),
        _ => (0, 0),
    };
    let pieces = |p: &Position| against(p).0 + against(p).1;
    let lasted = |plies, test: &dyn Fn(&Position) -> bool| run(past, test).len() > plies;
    let unchanged_for = |plies| lasted(plies, &|p| material(p) == material(now));
    let one_or_two = lasted(10, &|p| matches!(pieces(p), 1 | 2));
    match now.variant() {
        Variant::International | Variant::Canadian => one_or_two || lasted(32, &|p| pieces(p) == 3),
        Variant::Russian | Variant::Brazilian => {
            let holds =
                |p: &Position| is_on_long_diagonal(p, lone) && !is_on_long_diagonal(p, !lone);
            let both_have_kings = kings(now, lone) > 0 && kings(now, !lone) > 0;
            let all = now.pieces(lone).len() + now.pieces(!lone).len();
            one_or_two
                || matches!(against(now), (3.., 0)) && unchanged_for(30)
                || lasted(10, &|p| pieces(p) == 3 && holds(p))
                || both_have_kings && matches!(all, 4 | 5) && unchanged_for(60)
                || both_have_kings && matches!(all, 6 | 7) && unchanged_for(120)
        }
        Variant::Pool => {
            let moved_from = run(&past[..past.len() - 1], |p| against(p) == (3, 0));
            moved_from.iter().filter(|p| p.side_to_move() == lone).count() >= 13
        }
        Variant::Portuguese => {
            let ending = run(past, |p| against(p) == (3, 0));
            ending.iter().skip_while(|p| !is_on_long_diagonal(p, !lone)).count() > 24
        }
        Variant::Czech => {
            one_or_two
                || lasted(10, &|p| against(p) == (3, 0) && is_on_long_diagonal(p, lone))
                || lasted(30, &|p| against(p) == (3, 0) && !is_on_long_diagonal(p, lone))
        }
        Variant::Frisian => {
            lasted(14, &|p| against(p) == (2, 0)) || lasted(4, &|p| against(p) == (1, 0))
        }
        Variant::Turkish => {
            Color::ALL.map(|side| now.pieces(side).len()) == [1, 1]
                && !now.can_capture(now.side_to_move())
        }
        _ => false,
    }
}

fn is_drawn(past: &[Position]) -> bool {
    let now = past.last().unwrap();
    let rules = now.rules();
    let occurrences = past.iter().filter(|&position| position == now).count();
    let repeated = occurrences >= if now.variant() == Variant::Italian { 4 } else { 3 };

    let rows_of_men = |p: &Position| -> usize {
        let men = (p.pieces(Color::Black) | p.pieces(Color::White)) - p.kings();
        men.iter().map(|square| usize::from(square.row())).sum()
    };
    let idle = run(past, |p| (material(p), rows_of_men(p)) == (material(now), rows_of_men(now)));
    let stalled = match now.variant() {
        Variant::English | Variant::Italian => idle.len() > 80,
        Variant::Pool => idle.len() > 60,
        Variant::International | Variant::Canadian | Variant::Turkish => idle.len() > 50,
        Variant::Spanish | Variant::Portuguese => idle.len() > 40,
        Variant::Russian | Variant::Brazilian | Variant::Czech => idle.len() > 30,
        _ => false,
    };
    let too_long = Color::ALL.into_iter().any(|lone| ending_is_drawn(past, lone));
    let counted = rules.no_progress_draw() && stalled || rules.endgame_draws() && too_long;
    let is_won = now.legal_moves().is_empty();
    !is_won && (rules.repetition_draw() && repeated || !rules.giveaway() && counted)
}

fn pick<T: Copy>(items: &[T], random: &mut SeededRandom) -> T {
    items[random.next_u64() as usize % items.len()]
}

fn random_ending(rules: Rules, random: &mut SeededRandom) -> Position {
    let squares = Vec::from_iter(rules.board().squares());
    let weaker = ["K", "K", "K", "K", "K", "m", "Km", "KKm", "KKK"];
    let stronger = ["K", "KK", "Km", "KKK", "KKK", "KKK", "KKm", "Kmm", "KKKK", "KKKm", "KKKmm"];
    let (weaker, stronger) = (pick(&weaker, random), pick(&stronger, random));
    let armies = pick(&[[weaker, stronger], [stronger, weaker]], random);
    loop {
        let [white, black] = armies.map(|army| {
            let place = |kind| format!("{kind}{}", pick(&squares, random)).replace('m', "");
            Vec::from_iter(army.chars().map(place)).join(",")
        });
        let fen = format!("{}:W{white}:B{black}", pick(&["W", "B"], random));
        if let Ok(position) = Position::from_fen(&fen, rules) {
            return position;
        }
    }
}

/// A move that nearly always keeps the ending alive, and in some games keeps to a diagonal or goes
/// back.
fn wandering_move(game: &Game, habit: usize, random: &mut SeededRandom) -> Move {
    let (position, moves) = (game.position(), game.legal_moves());
    let is_long = |square: Square| square.row() + square.column() == 7;
    let appeal = |mv: &Move| {
        let mut after = *position;
        after.play_unchecked(*mv);
        let is_habit = match habit % 4 {
            0 => game.moves().rev().nth(1).is_some_and(|last| last.from() == mv.to()),
            1 => is_long(mv.to()) == (position.pieces(position.side_to_move()).len() == 1),
            2 => !is_long(mv.to()) && position.kings().contains(mv.from()),
            _ => false,
        };
        (!after.can_capture(after.side_to_move()), is_habit)
    };
    let is_careless = habit.is_multiple_of(3) && random.next_u64().is_multiple_of(12);
    (0..if is_careless { 1 } else { 30 }).map(|_| pick(&moves, random)).max_by_key(appeal).unwrap()
}

#[test]
fn games_views_and_episodes_draw_exactly_as_the_table_says() {
    let games = std::env::var("DRAUGHTS_ENDINGS").map_or(120, |games| games.parse().unwrap());
    let (mut random, mut endgames) = (SeededRandom::new(1), HashSet::new());
    let options = [
        "",
        "",
        "+no-progress=off",
        "+no-progress=off+repetition=off",
        "+giveaway",
        "+endgames=off",
    ];
    for (variant, habit) in Variant::ALL.iter().flat_map(|v| (0..games).map(move |n| (v, n))) {
        let rules = format!("{variant}{}", pick(&options, &mut random)).parse().unwrap();
        let mut game = Game::from_position(random_ending(rules, &mut random));
        let mut past = vec![*game.position()];
        loop {
            let is_over_by_a_draw = game.ending().is_some_and(|ending| ending.winner().is_none());
            assert_eq!(is_over_by_a_draw, is_drawn(&past), "{rules}: {past:?}");
            if game.ending().is_some() || game.ply() == 130 {
                break;
            }
            game.play(wandering_move(&game, habit, &mut random)).unwrap();
            past.push(*game.position());
        }
        if let Some(Ending::Endgame(endgame)) = game.ending() {
            endgames.insert(endgame);
        }
        // What is rebuilt from the plies of a view must see the same end coming.
        let (ending, Some(last)) = (game.ending(), game.undo()) else { continue };
        let mut seen = game.view(Viewer::Spectator).recent().clone();
        assert_eq!(seen.next_draw(), game.next_draw());
        seen.play(last).unwrap();
        assert_eq!(seen.ending(), ending);
        let mut episode = Episode::from_game(&game);
        while episode.act(episode.action_toward(last).unwrap()).unwrap().is_none() {}
        assert_eq!(episode.turn(), seen.turn());
    }
    assert_eq!(endgames.len(), 13, "every kind of ending was met: {endgames:?}");
}
