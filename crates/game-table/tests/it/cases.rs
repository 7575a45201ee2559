//! The cases that C, JavaScript and Python must answer in the same way.

use std::{env, fs};

use game_table::{Millis, Refusal, Table};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases.tsv");

fn answer(table: &mut Option<Table>, call: &str, now: &str, text: &str) -> Result<String, Refusal> {
    match call {
        "create" => *table = Some(Table::new_json(text, [7; 32])?),
        "restore" => *table = Some(Table::restore(text)?),
        "save" => return Ok(table.as_ref().unwrap().save()),
        "send" => {
            let now = Millis(now.parse().unwrap());
            let output = table.as_mut().unwrap().settle_json(text, || now)?;
            let (_, rest) = output.split_once(r#","messages":"#).unwrap();
            return Ok(rest[..rest.rfind(r#","jobs":"#).unwrap()].into());
        }
        _ => panic!("no call is named {call}"),
    }
    Ok("-".into())
}

#[test]
fn the_shared_cases_have_their_answers() {
    let (written, mut table) = (fs::read_to_string(PATH).unwrap(), None);
    let answered = written.lines().map(|line| match line.split('\t').collect::<Vec<_>>()[..] {
        [call, now, text, ..] => {
            let (code, answer) = match answer(&mut table, call, now, text) {
                Ok(answer) => ("-".into(), answer),
                Err(refusal) => (refusal.code().to_owned(), refusal.to_string()),
            };
            [call, now, text, &code, &answer].join("\t")
        }
        _ => line.into(),
    });
    let answered: Vec<_> = answered.collect();
    if env::var_os("REWRITE_CASES").is_some() {
        fs::write(PATH, answered.join("\n") + "\n").unwrap();
    }
    for (written, answered) in written.lines().zip(answered) {
        assert_eq!(written, answered, "if the change is meant, run this with REWRITE_CASES=1");
    }
}
