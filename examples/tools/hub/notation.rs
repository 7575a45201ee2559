//! The protocol's lines, positions and moves.

use std::str::FromStr;

use draughts_rules::{Color, Game, Move, Piece, Rules, Setup, Square};

/// A line such as `pos pos=Wbbb… moves="32-28 19-23"`. A flag has an empty value.
pub(crate) struct Command {
    pub(crate) name: String,
    arguments: Vec<(String, String)>,
}

impl Command {
    pub(crate) fn read(line: &str) -> Self {
        let mut is_quoted = false;
        let ends_a_word = |letter: char| {
            is_quoted ^= letter == '"';
            letter.is_whitespace() && !is_quoted
        };
        let mut words =
            line.trim_start_matches('\u{feff}').split(ends_a_word).filter(|word| !word.is_empty());
        let argument = |word: &str| {
            let (name, value) = word.split_once('=').unwrap_or((word, ""));
            (name.into(), value.trim_matches('"').into())
        };
        Self {
            name: words.next().unwrap_or_default().into(),
            arguments: words.map(argument).collect(),
        }
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.arguments.iter().find(|(other, _)| other == name).map(|(_, value)| value.as_str())
    }

    pub(crate) fn required(&self, name: &str) -> Result<&str, String> {
        self.get(name).ok_or_else(|| format!("`{}` needs `{name}=`", self.name))
    }

    pub(crate) fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>, String> {
        let read = |text: &str| text.parse().map_err(|_| format!("`{name}` cannot be `{text}`"));
        self.get(name).map(read).transpose()
    }
}

/// A position is the side to move and then a letter for each square, in the order of their numbers.
pub(crate) fn read_game(position: &str, moves: &str, rules: Rules) -> common::Result<Game> {
    let (squares, mut letters, mut setup) =
        (rules.board().squares(), position.chars(), Setup::default());
    if position.chars().count() != squares.len() + 1 {
        return Err(format!("a position of {rules} has {} letters", squares.len() + 1).into());
    }
    setup.set_side_to_move(match letters.next() {
        Some('W') => Color::White,
        Some('B') => Color::Black,
        _ => return Err("a position starts with W or B, for the side to move".into()),
    });
    for (square, letter) in squares.iter().zip(letters).filter(|&(_, letter)| letter != 'e') {
        setup.put(
            square,
            match letter {
                'w' => Piece::Man(Color::White),
                'b' => Piece::Man(Color::Black),
                'W' => Piece::King(Color::White),
                'B' => Piece::King(Color::Black),
                _ => {
                    return Err(
                        format!("`{letter}` is no piece: a square is w, b, W, B or e").into()
                    );
                }
            },
        );
    }
    let mut game = Game::from_position(setup.build(rules)?);
    for text in moves.split_whitespace() {
        play_on(&mut game);
        game.play(read_move(&game, text).ok_or_else(|| format!("`{text}` is not a legal move"))?)?;
    }
    play_on(&mut game);
    Ok(game)
}

/// The GUI is the referee. If it goes on past a draw, the counting starts again.
fn play_on(game: &mut Game) {
    let position = *game.position();
    let endless = position.with_rules(position.rules().with_automatic_draws(false));
    for start in [position].into_iter().chain(endless) {
        if game.ending().is_some() {
            *game = Game::from_position(start);
        }
    }
}

/// A move's two ends, and then its victims by their numbers.
fn squares(mv: Move) -> Vec<u8> {
    [mv.from(), mv.to()].into_iter().chain(mv.captured()).map(Square::number).collect()
}

/// The victims may come in any order. If two moves differ only in that one crowns on its way, the
/// protocol cannot tell them apart, and the first is taken.
fn read_move(game: &Game, text: &str) -> Option<Move> {
    let numbers: Result<Vec<u8>, _> = text.split(['-', 'x']).map(str::parse).collect();
    let mut numbers = numbers.ok()?;
    numbers.get_mut(2..)?.sort_unstable();
    game.legal_moves().into_iter().find(|&mv| squares(mv) == numbers)
}

pub(crate) fn write_move(mv: Move) -> String {
    let numbers: Vec<_> = squares(mv).iter().map(u8::to_string).collect();
    numbers.join(if mv.is_capture() { "x" } else { "-" })
}
