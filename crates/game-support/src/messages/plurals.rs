//! The right plural for a large number.
//!
//! Where a language's rule is "the last digits are in a range", Fluent's own looks at the whole
//! number, so Arabic 103 is `other` and not `few`. There, it is asked about a small number instead.

use alloc::{format, string::String, vec::Vec};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, types::FluentNumber};
use fluent_syntax::ast::{Expression, InlineExpression, VariantKey};

use super::catalogue::Bundle;

/// A number that has the same plural, and that Fluent gets right.
fn stand_in(language: &str, number: u32) -> u32 {
    match (language, number % 100) {
        ("ar" | "ars" | "mt", last_two @ 3..) => last_two,
        ("ro" | "mo", 1..=19) if number > 100 => 2,
        ("be" | "br" | "lt" | "lv" | "prg", 11..=19) | ("br", 70..=79 | 90..=99) => 11,
        ("be" | "br" | "lt" | "lv" | "prg", last_two @ 1..) => last_two % 10,
        ("kw", 0) if !number.is_multiple_of(100_000) => number % 100_000,
        _ => number,
    }
}

/// Adds `resource`, with `PLURAL($count, 0, 1)` for the `$count` of each choice among its
/// `expressions`. The numbers are those that the choice names.
pub(super) fn add_with_right_plurals(
    bundle: &mut Bundle,
    resource: &FluentResource,
    expressions: &[&Expression<&str>],
) {
    let (source, mut text, mut copied) = (resource.source(), String::new(), 0);
    for expression in expressions {
        if let Expression::Select {
            selector: InlineExpression::VariableReference { id },
            variants,
        } = expression
        {
            let named = variants.iter().filter_map(|variant| match variant.key {
                VariantKey::NumberLiteral { value } => Some(value),
                VariantKey::Identifier { .. } => None,
            });
            let dollar = id.name.as_ptr().addr() - source.as_ptr().addr() - 1;
            let named = Vec::from_iter(named).join(", ");
            text += &format!("{}PLURAL(${}, {named})", &source[copied..dollar], id.name);
            copied = dollar + 1 + id.name.len();
        }
    }
    let mended = FluentResource::try_new(text + &source[copied..]);
    bundle.add_resource_overriding(mended.unwrap_or_else(|(resource, _)| resource));

    let language = bundle.locales[0].language;
    // Only a message of the same name could refuse it, and a catalogue may have none.
    let _ = bundle.add_function("PLURAL", move |given, _: &FluentArgs<'_>| match given {
        [chosen @ FluentValue::Number(number), named @ ..]
            if !named.contains(chosen) && number.value == f64::from(number.value as u32) =>
        {
            let mut small = FluentNumber::from(stand_in(language.as_str(), number.value as u32));
            // With other options it is not equal to a number that the choice names.
            small.options.use_grouping = false;
            small.into()
        }
        _ => given.first().cloned().unwrap_or(FluentValue::Error),
    });
}
