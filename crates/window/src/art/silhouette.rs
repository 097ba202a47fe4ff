//! Reads the shapes of an SVG and draws them in one colour.
//!
//! Pictures travel with content and saves, so only plain shapes are read, and only so many. That
//! leaves out all that could open a file or multiply the work: images, references, patterns,
//! markers, filters, style sheets and dashes.

use tiny_skia::{FillRule, LineJoin, Mask, Path, Stroke, Transform};
use usvg::roxmltree::{Document, ParsingOptions};

const MOST_BYTES: usize = 64 * 1024;
const MOST_TAGS: usize = 256;
const MOST_SEGMENTS: usize = 4_000;
const NAMESPACE: &str = "http://www.w3.org/2000/svg";
const ELEMENTS: [&str; 13] = [
    "svg", "g", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "defs",
    "title", "desc", "metadata",
];

/// The room left on each side for the outline, as a share of the picture.
const MARGIN: f32 = 0.04;
/// Shapes are kept on a square of this side. Any that stray far from it are no picture.
const SIDE: f32 = 512.0;

/// Areas to fill, fitted into a square.
pub(super) struct Silhouette(Vec<(Path, FillRule)>);

impl Silhouette {
    /// The silhouette of an SVG, unless it is malformed, empty, or more than plain shapes.
    pub fn read(svg: &str) -> Option<Self> {
        if svg.len() > MOST_BYTES || svg.matches('<').count() > MOST_TAGS {
            return None;
        }
        let options = ParsingOptions { allow_dtd: false, ..ParsingOptions::default() };
        let document = Document::parse_with_options(svg, options).ok()?;
        let mut tags = document.descendants().filter(|node| node.is_element());
        let is_plain = tags.all(|tag| {
            let name = tag.tag_name();
            // Editors keep their notes in namespaces of their own, which are never drawn.
            let is_note = name.namespace().is_some_and(|namespace| namespace != NAMESPACE);
            ELEMENTS.contains(&name.name()) || is_note && name.name() != "style"
        });
        if !is_plain {
            return None;
        }
        let (options, resolvers) = Default::default();
        let tree = usvg::Tree::from_xmltree(&document, &options, &resolvers).ok()?;

        let (width, height) = (tree.size().width(), tree.size().height());
        let scale = SIDE * (1.0 - 2.0 * MARGIN) / width.max(height);
        let fit = Transform::from_scale(scale, scale)
            .post_translate((SIDE - width * scale) / 2.0, (SIDE - height * scale) / 2.0);
        let mut silhouette = Self(Vec::new());
        silhouette.gather(tree.root(), fit)?;
        (!silhouette.0.is_empty()).then_some(silhouette)
    }

    fn gather(&mut self, group: &usvg::Group, fit: Transform) -> Option<()> {
        group.children().iter().try_for_each(|node| match node {
            usvg::Node::Group(group) => self.gather(group, fit),
            usvg::Node::Path(shape) if shape.is_visible() => {
                let place = shape.abs_transform().post_concat(fit);
                if let Some(fill) = shape.fill() {
                    let rule = match fill.rule() {
                        usvg::FillRule::NonZero => FillRule::Winding,
                        usvg::FillRule::EvenOdd => FillRule::EvenOdd,
                    };
                    self.add(shape.data().clone().transform(place)?, rule)?;
                }
                shape.stroke().map_or(Some(()), |stroke| {
                    let line = shape.data().stroke(&stroke.to_tiny_skia(), 1.0)?;
                    self.add(line.transform(place)?, FillRule::Winding)
                })
            }
            _ => Some(()),
        })
    }

    fn add(&mut self, area: Path, rule: FillRule) -> Option<()> {
        let is_near = area.points().iter().all(|point| point.length() < SIDE * 8.0);
        self.0.push((area, rule));
        let segments: usize = self.0.iter().map(|(area, _)| area.len()).sum();
        (is_near && segments <= MOST_SEGMENTS).then_some(())
    }

    /// How much of each pixel of a square the shapes cover, row by row, when grown by an outline
    /// or not.
    pub fn coverage(&self, pixels: u32, outlined: bool) -> Vec<u8> {
        let Some(mut mask) = Mask::new(pixels, pixels) else { return Vec::new() };
        let scale = pixels as f32 / SIDE;
        let place = Transform::from_scale(scale, scale);
        let width = (SIDE * MARGIN * 2.0).min(16.0 / scale);
        let outline = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
        for (area, rule) in &self.0 {
            mask.fill_path(area, *rule, true, place);
            if outlined && let Some(grown) = area.stroke(&outline, scale) {
                mask.fill_path(&grown, FillRule::Winding, true, place);
            }
        }
        mask.take()
    }
}
