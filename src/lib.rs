//! Runs the code in the README and under `docs/` as tests.
#![cfg(doctest)]

#[doc = include_str!("../README.md")]
struct Readme;

#[doc = include_str!("../docs/checkers-rules.md")]
struct CheckersRules;

#[doc = include_str!("../docs/jackaroo-rules.md")]
struct JackarooRules;

#[doc = include_str!("../docs/apps.md")]
struct Apps;

#[doc = include_str!("../docs/formats/seeds.md")]
struct Seeds;

#[doc = include_str!("../docs/messages.md")]
struct Messages;

#[doc = include_str!("../docs/learning.md")]
struct Learning;
