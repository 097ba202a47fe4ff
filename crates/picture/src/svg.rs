//! Parses the SVG that pictures may use.
//!
//! Pictures travel with content and saves, so only plain shapes are drawn, and only so many. That
//! leaves out all that could open a file or multiply the work.

use undercroft_engine::{Phrase, phrase, printable};
use usvg::roxmltree::{Document, Node, ParsingOptions};
use usvg::{ImageHrefResolver, Options, Resolvers, Tree};

const MAX_BYTES: usize = 64 << 10;
const MAX_TAGS: usize = 512;
/// Converting a group is recursive, and takes much stack.
const MAX_DEPTH: u32 = 128;
const NAMESPACE: &str = "http://www.w3.org/2000/svg";

/// The elements that take effect wherever they stand.
const ALWAYS_ACTIVE: [&str; 3] = ["use", "tref", "style"];
/// The elements that would be missing from the picture, unless they are hidden anyway.
const NOT_SHAPES: [&str; 4] = ["image", "text", "flowRoot", "foreignObject"];
/// The elements that take effect only if a shape refers to them.
const EFFECTS: [&str; 5] = ["pattern", "marker", "filter", "mask", "clipPath"];

pub(crate) fn parse(svg: &str) -> Result<Tree, Phrase> {
    if svg.len() > MAX_BYTES || svg.matches('<').count() > MAX_TAGS {
        return Err(phrase!("picture-too-large", kibibytes = MAX_BYTES >> 10, tags = MAX_TAGS));
    }
    // An entity can stand for any amount of text, which the limits above would not count.
    if svg.contains("<!ENTITY") {
        return Err(unsupported("!ENTITY"));
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(svg, options).map_err(malformed)?;
    if name(document.root_element()) != "svg" {
        return Err(phrase!("fault-not-svg"));
    }
    if let Some(element) = first_unsupported(&document) {
        return Err(unsupported(name(element)));
    }
    let options = Options { max_depth: MAX_DEPTH, ..Options::default() };
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    Tree::from_xmltree(&document, &options, &Resolvers { image_href }).map_err(malformed)
}

fn malformed(error: impl ToString) -> Phrase {
    phrase!("picture-malformed", reason = &*printable(&error.to_string()))
}

fn unsupported(element: &str) -> Phrase {
    phrase!("picture-unsupported", element = element)
}

fn first_unsupported<'a>(document: &'a Document<'a>) -> Option<Node<'a, 'a>> {
    let references: Vec<&str> = (document.descendants())
        .filter(|node| !node.ancestors().any(is_definition))
        .flat_map(|node| node.attributes().map(|attribute| attribute.value()))
        .filter(|value| value.contains("url("))
        .collect();
    let is_used = |id| references.iter().any(|value| mentions(value, id));
    document.descendants().find(|&node| match name(node) {
        name if NOT_SHAPES.contains(&name) => {
            !node.ancestors().any(|node| is_definition(node) || is_hidden(node))
        }
        name if EFFECTS.contains(&name) => node.attribute("id").is_some_and(is_used),
        name => ALWAYS_ACTIVE.contains(&name),
    })
}

/// The name of an element. It is empty for the notes that editors keep in their own namespaces,
/// except for a style sheet, which is read in any namespace.
fn name<'a>(node: Node<'a, '_>) -> &'a str {
    let tag = node.tag_name();
    let is_svg = tag.namespace().is_none_or(|namespace| namespace == NAMESPACE);
    if is_svg || tag.name() == "style" { tag.name() } else { "" }
}

fn is_definition(node: Node<'_, '_>) -> bool {
    name(node) == "defs" || EFFECTS.contains(&name(node))
}

fn is_hidden(node: Node<'_, '_>) -> bool {
    let style = node.attribute("style").unwrap_or_default().replace(' ', "");
    node.attribute("display") == Some("none") || style.contains("display:none")
}

/// Whether a value has `#id`, and not just a longer id that begins alike.
fn mentions(value: &str, id: &str) -> bool {
    let mut ends = value.match_indices('#').filter_map(|(at, _)| value[at + 1..].strip_prefix(id));
    ends.any(|end| !end.starts_with(|letter: char| letter.is_ascii_alphanumeric()))
}
