//! Finding the mistakes in an app's catalogue when it is loaded, and not when a player meets them.

use alloc::{collections::BTreeSet, string::String, string::ToString, vec::Vec};
use core::fmt;

use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, NamedArgument, Pattern, PatternElement,
};

use super::catalogue::{Bundle, write};
use super::error::{CatalogueMistake as Mistake, MessagesError};
use super::plurals::add_with_right_plurals;

/// How the ids of an app's own messages start. Any other unknown id is a slip of the pen.
const APP_PREFIX: &str = "app-";

/// The longest built-in catalogue is a fiftieth of this.
const MAX_BYTES: usize = 1 << 20;

/// The texts and values that all the messages come to, with those that they name written out.
const MAX_PARTS: usize = 100_000;

/// In one choice. Fluent tries them one by one, each time that the message is written.
const MAX_BRANCHES: usize = 128;

/// In one message or term. Fluent's parser recurses at each bracket, and has no limit of its own.
const MAX_BRACKETS: usize = 128;

/// Fluent's plurals overflow on a number with more digits than a float keeps.
const MAX_DIGITS: usize = 15;

type Placeable<'a> = &'a InlineExpression<&'a str>;

pub(super) fn parse(source: String) -> Result<FluentResource, MessagesError> {
    if let Some(line) = line_with_too_many_brackets(&source) {
        return Err(MessagesError::Mistake { line, cause: Mistake::TooManyBrackets(MAX_BRACKETS) });
    }
    if let Some(offset) = cut_escape(&source) {
        let reason = "a Unicode escape lacks some of its hexadecimal digits".into();
        return Err(mistake_at(&source, offset, Mistake::Syntax(reason)));
    }
    FluentResource::try_new(source).map_err(|(resource, errors)| {
        let offset = errors[0].slice.as_ref().unwrap_or(&errors[0].pos).start;
        let reason = errors[0].to_string().replace(char::is_control, " ");
        mistake_at(resource.source(), offset, Mistake::Syntax(reason))
    })
}

/// Closing brackets are not counted, as one in a text or in quotes closes nothing.
fn line_with_too_many_brackets(source: &str) -> Option<usize> {
    let in_id = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    let mut opened = 0;
    let mut lines = (1..).zip(source.lines()).filter(|(_, line)| !line.starts_with('#'));
    lines.find_map(|(number, line)| {
        if line.split_once('=').is_some_and(|(id, _)| {
            id.starts_with(in_id) && id.trim_end_matches(' ').chars().all(in_id)
        }) {
            opened = 0;
        }
        opened += line.matches(['{', '(']).count();
        (opened > MAX_BRACKETS).then_some(number)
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
    if text.len() > MAX_BYTES {
        return Err(MessagesError::TooLong(MAX_BYTES));
    }
    // To Fluent a lone carriage return is text, so a first comment would swallow all the rest.
    let text = &text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
    // A bundle keeps the resource that it is given, so the text is parsed again to be checked.
    bundle.add_resource_overriding(parse(text.into())?);
    let resource = parse(text.into())?;
    let mistake_in = |id: &str, cause| {
        mistake_at(text, id.as_ptr().addr() - resource.source().as_ptr().addr(), cause)
    };
    // Vetting a message writes those that it names, so all must be safe to write first.
    let (mut all_expressions, mut terms) = (Vec::new(), BTreeSet::new());
    for entry in resource.entries() {
        let (id, value, attributes) = match entry {
            Entry::Message(message) => (&message.id, message.value.as_ref(), &message.attributes),
            Entry::Term(term) => {
                terms.insert(term.id.name);
                (&term.id, Some(&term.value), &term.attributes)
            }
            _ => continue,
        };
        let texts = value.into_iter().chain(attributes.iter().map(|attribute| &attribute.value));
        for expression in texts.flat_map(expressions) {
            check_supported(expression).map_err(|cause| mistake_in(id.name, cause))?;
            all_expressions.push(expression);
        }
    }
    let (mut seen, mut written) = (BTreeSet::new(), PartCount(0));
    for entry in resource.entries() {
        let (id, verdict) = match entry {
            Entry::Message(message) => {
                (message.id.name, vet(message.id.name, &terms, bundle, english, &mut written))
            }
            // A bundle keeps terms and messages under the same names.
            Entry::Term(term) if english.has_message(term.id.name) => {
                (term.id.name, Err(Mistake::TermNamedAsMessage(term.id.name.into())))
            }
            Entry::Term(term) => (term.id.name, Ok(())),
            _ => continue,
        };
        let verdict = if seen.insert(id) { verdict } else { Err(Mistake::Repeated(id.into())) };
        verdict.map_err(|cause| mistake_in(id, cause))?;
    }
    add_with_right_plurals(bundle, &resource, &all_expressions);
    Ok(())
}

/// Refuses forms that no translation needs, and on which Fluent can panic or overflow its stack.
fn check_supported(expression: &Expression<&str>) -> Result<(), Mistake> {
    use InlineExpression::{FunctionReference, NumberLiteral, StringLiteral, TermReference};
    let is_plain = |argument: &NamedArgument<&str>| match argument.value {
        NumberLiteral { value } => value.bytes().filter(u8::is_ascii_digit).count() <= MAX_DIGITS,
        _ => matches!(argument.value, StringLiteral { .. }),
    };
    let form = match head(expression) {
        FunctionReference { id, .. } => return Err(Mistake::UnknownReference(id.name.into())),
        InlineExpression::Placeable { .. } => "braces directly inside braces",
        _ if matches!(expression, Expression::Select { variants, .. } if variants.len() > MAX_BRANCHES) => {
            "a choice with so many branches"
        }
        NumberLiteral { .. } | StringLiteral { .. }
            if matches!(expression, Expression::Select { .. }) =>
        {
            "a choice by a fixed value"
        }
        TermReference { arguments: Some(given), .. }
            if !given.positional.is_empty() || !given.named.iter().all(is_plain) =>
        {
            "a term's argument that is not a named text or short number"
        }
        _ => return Ok(()),
    };
    Err(Mistake::Unsupported(form))
}

fn vet(
    id: &str,
    terms: &BTreeSet<&str>,
    bundle: &Bundle,
    english: &Bundle,
    written: &mut PartCount,
) -> Result<(), Mistake> {
    let is_apps = id.starts_with(APP_PREFIX);
    if !is_apps && !english.has_message(id) {
        return Err(Mistake::UnknownMessage(id.into()));
    }
    let original = placeables(if is_apps { bundle } else { english }, id);
    let given: Vec<_> = original.into_iter().filter_map(variable).collect();
    for placeable in placeables(bundle, id) {
        let unknown = match placeable {
            InlineExpression::VariableReference { id: used } if !given.contains(&used.name) => {
                let (message, variable) = (id.into(), used.name.into());
                return Err(Mistake::UnknownVariable { message, variable });
            }
            InlineExpression::MessageReference { id, .. } if !bundle.has_message(id.name) => id,
            InlineExpression::TermReference { id, .. } if !terms.contains(id.name) => id,
            _ => continue,
        };
        return Err(Mistake::UnknownReference(unknown.name.into()));
    }
    let trial: FluentArgs<'_> = given.into_iter().map(|name| (name, 1)).collect();
    let trial = write(bundle, id, &trial, &mut *written).map(drop);
    match trial {
        Some(()) => Ok(()),
        None if written.0 > MAX_PARTS => {
            Err(Mistake::Unsupported("messages with so many parts in all"))
        }
        None => Err(Mistake::Unwritable(id.into())),
    }
}

/// Counts the parts that it is given, and keeps none: a short message can name a long one often.
struct PartCount(usize);

impl fmt::Write for PartCount {
    fn write_str(&mut self, _: &str) -> fmt::Result {
        self.0 += 1;
        if self.0 > MAX_PARTS { Err(fmt::Error) } else { Ok(()) }
    }
}

fn variable(placeable: Placeable<'_>) -> Option<&str> {
    match placeable {
        InlineExpression::VariableReference { id } => Some(id.name),
        _ => None,
    }
}

/// All that a message has in braces, in every branch of its text and its attributes.
fn placeables<'a>(bundle: &'a Bundle, id: &str) -> Vec<Placeable<'a>> {
    let Some(message) = bundle.get_message(id) else { return Vec::new() };
    let attributes = message.attributes().map(|attribute| attribute.value());
    message.value().into_iter().chain(attributes).flat_map(expressions).map(head).collect()
}

/// All that is in braces, in every branch.
fn expressions<'a>(pattern: &'a Pattern<&'a str>) -> Vec<&'a Expression<&'a str>> {
    let mut found = Vec::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        found.push(expression);
        if let Expression::Select { variants, .. } = expression {
            found.extend(variants.iter().flat_map(|variant| expressions(&variant.value)));
        }
    }
    found
}

/// What the expression shows, or chooses its branch by.
fn head<'a>(expression: &'a Expression<&'a str>) -> Placeable<'a> {
    let (Expression::Inline(head) | Expression::Select { selector: head, .. }) = expression;
    head
}

fn mistake_at(source: &str, offset: usize, cause: Mistake) -> MessagesError {
    let line = 1 + source.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    MessagesError::Mistake { line, cause }
}
