mod boundaries;
mod captures;
mod collections;
mod errors;
mod games;
mod limits;
mod misreads;
mod notes;
mod real_files;
mod sides;
mod typed;
mod walk;

use checkers_rules::pdn::{Note, ReadError, Reader, Record, WarningKind};

/// Reads a collection, and checks that each game that was read survives writing.
fn read_all(text: impl AsRef<[u8]>) -> Vec<Result<Record, ReadError>> {
    let games: Vec<_> = Reader::from_bytes(text.as_ref()).collect();
    games.iter().flatten().for_each(assert_survives_writing);
    games
}

fn assert_survives_writing(record: &Record) {
    let written = record.to_string();
    let again: Record = written.parse().unwrap_or_else(|error| panic!("{error} in\n{written}"));
    assert_eq!((&again, again.outcome()), (record, record.outcome()), "{written}");
    assert_eq!(again.to_string(), written);
}

#[track_caller]
fn read(text: impl AsRef<[u8]>) -> Record {
    let record = Record::from_bytes(text.as_ref()).unwrap_or_else(|error| panic!("{error}"));
    assert_survives_writing(&record);
    record
}

#[track_caller]
fn refuse(text: &str) -> ReadError {
    text.parse::<Record>().expect_err(text)
}

/// The flaw for which `text` is refused.
#[track_caller]
fn flaw(text: &str) -> String {
    match refuse(text).kind() {
        checkers_rules::pdn::ReadErrorKind::Flaw(flaw) => format!("{flaw:?}"),
        other => panic!("{other}"),
    }
}

fn moves(record: &Record) -> String {
    record.moves().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}

/// Each game's moves, or `error`.
fn summary(text: impl AsRef<[u8]>) -> Vec<String> {
    read_all(text).iter().map(|game| game.as_ref().map_or("error".into(), moves)).collect()
}

fn warnings(record: &Record) -> Vec<WarningKind> {
    record.warnings().iter().map(|warning| warning.kind().clone()).collect()
}

fn comment(text: &str) -> Note {
    Note::Comment(text.into())
}

/// What is written after the tags, on one line.
fn movetext(record: &Record) -> String {
    record.to_string().split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}
