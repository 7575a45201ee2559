//! All that the rules may refuse. `crate::own_moves` has what differs between the games.
//!
//! Errors do not load from JSON. So to translate one, JavaScript repeats the call in the extras, whose
//! `Voice` has the words.

use bindings_js::{Answer, load};
use game_trait::{LiveGame, Player, Stop};
use serde::Deserialize;

use crate::Voice;
use crate::rules::Game;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Change {
    Play(String),
    PlayAs(Player, String),
    Stop(Stop),
    Own(crate::own_moves::Change),
}

pub(crate) fn apply(game: &mut Game, change: &str, voice: &Voice) -> Answer<()> {
    match load(change)? {
        Change::Play(text) => voice.allow(game.play_text(&text)).map(drop),
        Change::PlayAs(player, text) => voice.allow(game.play_text_as(player, &text)).map(drop),
        Change::Stop(why) => voice.allow(game.stop(why)),
        Change::Own(change) => change.apply(game, voice),
    }
}
