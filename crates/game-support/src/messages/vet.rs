//! Finding the mistakes in an app's catalogue when it is loaded, and not when a player meets them.

use alloc::{collections::BTreeSet, string::String, string::ToString, vec::Vec};

use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use game_trait::{CatalogueMistake as Mistake, MessagesError};

use super::catalogue::{Bundle, write};

/// How the ids of an app's own messages start. Any other unknown id is a slip of the pen.
const APP_PREFIX: &str = "app-";

/// Fluent's parser recurses at each bracket, and has no limit of its own.
const MAX_NESTING: usize = 32;

type Placeable<'a> = &'a InlineExpression<&'a str>;

pub(super) fn parse(source: String) -> Result<FluentResource, MessagesError> {
    let mut open = 0_usize;
    let too_deep = source.bytes().position(|byte| {
        open += usize::from(b"{(".contains(&byte));
        open = open.saturating_sub(b"})".contains(&byte).into());
        open > MAX_NESTING
    });
    if let Some(offset) = too_deep {
        return Err(mistake_at(&source, offset, Mistake::TooDeep(MAX_NESTING)));
    }
    if let Some(offset) = cut_escape(&source) {
        let reason = "a Unicode escape lacks some of its hexadecimal digits".into();
        return Err(mistake_at(&source, offset, Mistake::Syntax(reason)));
    }
    FluentResource::try_new(source).map_err(|(resource, errors)| {
        let offset = errors[0].slice.as_ref().unwrap_or(&errors[0].pos).start;
        mistake_at(resource.source(), offset, Mistake::Syntax(errors[0].to_string()))
    })
}

/// Where an escape runs into a letter of several bytes, as in `\u00é`. Fluent's parser panics there.
fn cut_escape(source: &str) -> Option<usize> {
    [("\\u", 4), ("\\U", 6)].into_iter().find_map(|(start, digits)| {
        source.match_indices(start).map(|(offset, _)| offset).find(|offset| {
            let mut escape = source.bytes().skip(offset + start.len()).take(digits);
            escape.any(|byte| !byte.is_ascii())
        })
    })
}

/// Lays the messages of `text` over those of `bundle`, and holds them to their `english` originals.
pub(super) fn add_vetted(
    bundle: &mut Bundle,
    text: &str,
    english: &Bundle,
) -> Result<(), MessagesError> {
    // To Fluent a lone carriage return is text, so a first comment would swallow all the rest.
    let text = &text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
    // A bundle keeps the resource that it is given, so the text is parsed again to be checked.
    bundle.add_resource_overriding(parse(text.into())?);
    let resource = parse(text.into())?;
    let mut seen = BTreeSet::new();
    for entry in resource.entries() {
        let (id, verdict) = match entry {
            Entry::Message(message) => {
                (message.id.name, vet(message.id.name, &resource, bundle, english))
            }
            // A bundle keeps terms and messages under the same names.
            Entry::Term(term) if english.has_message(term.id.name) => {
                (term.id.name, Err(Mistake::TermNamedAsMessage(term.id.name.into())))
            }
            Entry::Term(term) => (term.id.name, Ok(())),
            _ => continue,
        };
        let verdict = if seen.insert(id) { verdict } else { Err(Mistake::Repeated(id.into())) };
        let offset = id.as_ptr().addr() - resource.source().as_ptr().addr();
        verdict.map_err(|cause| mistake_at(text, offset, cause))?;
    }
    Ok(())
}

fn vet(id: &str, own: &FluentResource, bundle: &Bundle, english: &Bundle) -> Result<(), Mistake> {
    let is_apps = id.starts_with(APP_PREFIX);
    if !is_apps && !english.has_message(id) {
        return Err(Mistake::UnknownMessage(id.into()));
    }
    let original = placeables(if is_apps { bundle } else { english }, id);
    let given: Vec<_> = original.into_iter().filter_map(variable).collect();
    let is_term = |name| {
        own.entries().any(|entry| matches!(entry, Entry::Term(term) if term.id.name == name))
    };
    for placeable in placeables(bundle, id) {
        let unknown = match placeable {
            InlineExpression::VariableReference { id: used } if !given.contains(&used.name) => {
                let (message, variable) = (id.into(), used.name.into());
                return Err(Mistake::UnknownVariable { message, variable });
            }
            InlineExpression::MessageReference { id, .. } if !bundle.has_message(id.name) => id,
            InlineExpression::TermReference { id, .. } if !is_term(id.name) => id,
            InlineExpression::FunctionReference { id, .. } => id,
            _ => continue,
        };
        return Err(Mistake::UnknownReference(unknown.name.into()));
    }
    let trial: FluentArgs<'_> = given.into_iter().map(|name| (name, 1)).collect();
    write(bundle, id, &trial).map(drop).ok_or_else(|| Mistake::Unwritable(id.into()))
}

fn variable(placeable: Placeable<'_>) -> Option<&str> {
    match placeable {
        InlineExpression::VariableReference { id } => Some(id.name),
        _ => None,
    }
}

/// All that a message has in braces, in every branch of its text and its attributes.
fn placeables<'a>(bundle: &'a Bundle, id: &str) -> Vec<Placeable<'a>> {
    let mut found = Vec::new();
    if let Some(message) = bundle.get_message(id) {
        let attributes = message.attributes().map(|attribute| attribute.value());
        message.value().into_iter().chain(attributes).for_each(|text| in_pattern(text, &mut found));
    }
    found
}

fn in_pattern<'a>(pattern: &'a Pattern<&'a str>, found: &mut Vec<Placeable<'a>>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            in_expression(expression, found);
        }
    }
}

fn in_expression<'a>(expression: &'a Expression<&'a str>, found: &mut Vec<Placeable<'a>>) {
    match expression {
        Expression::Inline(InlineExpression::Placeable { expression }) => {
            in_expression(expression, found);
        }
        Expression::Inline(inline) => found.push(inline),
        Expression::Select { selector, variants } => {
            found.push(selector);
            variants.iter().for_each(|variant| in_pattern(&variant.value, found));
        }
    }
}

fn mistake_at(source: &str, offset: usize, cause: Mistake) -> MessagesError {
    let line = 1 + source.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    MessagesError::Mistake { line, cause }
}
