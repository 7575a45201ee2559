use game_table::Evidence;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::host::Host;

/// A whole game that a bot plays for a person who contributed, and the table at its end.
fn evidence() -> (Value, Host) {
    let mut host = Host::new(json!({"kind": "jackaroo", "rules": "2n", "mode": "online"}));
    let commitment =
        host.send(0, json!({"action": {"join": {}}}))["table"]["next_commitment"].clone();
    let contribution = "ab".repeat(32);
    let started = host.send(0, json!({"action": {"sit": {"contribution": contribution}}}));
    assert_eq!(started["table"]["deals"]["secret"], Value::Null);
    let over = host.send(0, json!({"seq": started["seq"], "action": "leave"}));
    let moves: Vec<_> = over["history"].as_array().unwrap().iter().map(|mv| &mv["move"]).collect();
    let record = host.send(0, json!({"action": "record"}))["record"].clone();
    let deals = &over["table"]["deals"];
    let evidence = json!({"record": record, "deals": deals, "commitment": commitment, "contribution": contribution, "moves": moves});
    (evidence, host)
}

#[test]
fn a_finished_game_verifies_and_nothing_else_does() {
    let (evidence, _) = evidence();
    Evidence::verify_json(&evidence.to_string()).unwrap();
    let other = json!("cd".repeat(32));
    for (place, value, code) in [
        ("/deals/secret", &Value::Null, "no_secret"),
        ("/deals/secret", &other, "other_secret"),
        ("/commitment", &other, "other_secret"),
        ("/deals/contributions/0", &other, "other_contributions"),
        ("/deals/contributions/1", &other, "other_deals"),
        ("/moves", &json!([]), "other_moves"),
    ] {
        let mut forged = evidence.clone();
        *forged.pointer_mut(place).unwrap() = value.clone();
        assert_eq!(Evidence::verify_json(&forged.to_string()).unwrap_err().code(), code);
    }
}

#[test]
fn a_secret_stays_out_of_a_log() {
    assert_eq!(format!("{:?}", game_table::Bytes32([7; 32])), "Bytes32 { .. }");
}

#[test]
fn the_deals_follow_the_manuals_recipe() {
    use game_table::any_game::{Game, SeededRandom, jackaroo_rules};

    let (evidence, host) = evidence();
    let secret = hex::decode(evidence["deals"]["secret"].as_str().unwrap()).unwrap();
    assert_eq!(evidence["commitment"], hex::encode(Sha256::digest(&secret)));
    let key = Sha256::digest([secret, vec![0xab; 32], vec![0; 32]].concat());
    let mut expected = jackaroo_rules::Game::new("2n".parse().unwrap());
    expected.deal(&mut SeededRandom::from_key(key.into())).unwrap();
    let Game::Jackaroo(played) = host.table.game() else { panic!("it is Jackaroo") };
    assert_eq!(played.steps().next(), expected.steps().next());
}

#[test]
fn a_rematch_has_a_secret_of_its_own_and_verifies_after_a_resignation() {
    let (first, mut host) = evidence();
    let over = host.send(0, json!({"action": {"contribute": "ef".repeat(32)}}));
    let seq = host.send(0, json!({"seq": over["seq"], "action": "return"}))["seq"].clone();
    let seq = host.send(0, json!({"seq": seq, "action": "ask_rematch"}))["seq"].clone();
    let deals = host.send(0, json!({"seq": seq, "action": "resign"}))["table"]["deals"].clone();
    assert_ne!(deals["secret"], first["deals"]["secret"]);
    let record = host.send(0, json!({"action": "record"}))["record"].clone();
    let commitment = &over["table"]["next_commitment"];
    let evidence = json!({"record": record, "deals": deals, "commitment": commitment, "contribution": "ef".repeat(32)});
    Evidence::verify_json(&evidence.to_string()).unwrap();
}
