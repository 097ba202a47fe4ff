//! From the shapes of a picture to the areas of its figure.

use undercroft_engine::{Phrase, phrase};
use usvg::tiny_skia_path::{Path, PathSegment, Point, Rect, Transform};
use usvg::{Color, FillRule, Group, Node, Opacity, Paint};

const MAX_SEGMENTS: usize = 4_000;
/// How many times the side of the square a point may lie outside it.
const MAX_DISTANCE: f32 = 8.0;

/// The figure of a picture, without its colours or its background, fitted into a square.
#[derive(Clone, Debug)]
pub struct Silhouette(Vec<Area>);

/// What one fill or stroke covers.
#[derive(Clone, Debug)]
pub struct Area {
    /// Its outline.
    pub path: Path,
    /// Whether it is filled by the even-odd rule, and not by the non-zero one.
    pub is_even_odd: bool,
    /// Whether it has the background's colour, and so cuts a hole in the areas before it.
    pub is_hole: bool,
    /// `None` for a gradient.
    colour: Option<(Color, Opacity)>,
}

impl Silhouette {
    /// The side of the square.
    pub const SIDE: f32 = 512.0;
    /// The room left on each side for an outline, as a share of the square.
    pub const MARGIN: f32 = 0.04;

    /// The silhouette of an SVG text, or the reason why it cannot be drawn.
    pub fn read(svg: &str) -> Result<Self, Phrase> {
        let (tree, mut areas) = (crate::svg::parse(svg)?, Vec::new());
        let page = tree.size().to_non_zero_rect(0.0, 0.0).to_rect();
        collect_areas(tree.root(), page, &mut areas)?;
        remove_background(&mut areas, page);
        let figure = areas.iter().filter(|area| !area.is_hole).map(|area| area.path.bounds());
        let figure = figure.reduce(|one, other| one.join(&other).unwrap_or(one));
        let figure = figure.ok_or_else(|| phrase!("picture-empty"))?;
        // A small drawing on an editor's default page would be a speck.
        let is_small = longer_side(figure) < longer_side(page) / 2.0;
        let fit = fit_to_square(if is_small { figure } else { page });
        let is_near = |path: &Path| {
            path.points().iter().all(|point| point.length() < Self::SIDE * MAX_DISTANCE)
        };
        let fitted = |area: Area| {
            let path = area.path.transform(fit).filter(is_near);
            Ok(Area { path: path.ok_or_else(|| phrase!("picture-beyond-page"))?, ..area })
        };
        areas.into_iter().map(fitted).collect::<Result<_, _>>().map(Self)
    }

    /// Its areas, from the lowest.
    pub fn areas(&self) -> &[Area] {
        &self.0
    }
}

/// Appends the areas of a group that can be seen on the page.
fn collect_areas(group: &Group, page: Rect, areas: &mut Vec<Area>) -> Result<(), Phrase> {
    for node in group.children() {
        match node {
            Node::Group(group) if group.opacity() != Opacity::ZERO => {
                collect_areas(group, page, areas)?
            }
            Node::Path(shape) if shape.is_visible() => {
                let is_on_page = |area: &Area| area.path.bounds().intersect(&page).is_some();
                areas.extend([fill(shape), stroke(shape)].into_iter().flatten().filter(is_on_page));
                if areas.iter().map(|area| area.path.len()).sum::<usize>() > MAX_SEGMENTS {
                    return Err(phrase!("picture-too-detailed", limit = MAX_SEGMENTS));
                }
            }
            _ => {}
        }
    }
    Ok(())
}

fn fill(shape: &usvg::Path) -> Option<Area> {
    let fill = shape.fill()?;
    let path = shape.data().clone().transform(shape.abs_transform())?;
    painted(path, fill.rule(), fill.paint(), fill.opacity())
}

fn stroke(shape: &usvg::Path) -> Option<Area> {
    let stroke = shape.stroke()?;
    // Curves are followed as closely as the scale calls for, so that small units lose no detail.
    let (scale, _) = shape.abs_transform().get_scale();
    let path = shape.data().stroke(&stroke.to_tiny_skia(), scale.clamp(1.0, Silhouette::SIDE))?;
    let path = path.transform(shape.abs_transform())?;
    painted(path, FillRule::NonZero, stroke.paint(), stroke.opacity())
}

fn painted(path: Path, rule: FillRule, paint: &Paint, opacity: Opacity) -> Option<Area> {
    let colour = if let Paint::Color(colour) = paint { Some((*colour, opacity)) } else { None };
    let is_even_odd = rule == FillRule::EvenOdd;
    (opacity != Opacity::ZERO).then_some(Area { path, is_even_odd, is_hole: false, colour })
}

/// Takes away a lowest area that covers the page, if something of another colour is drawn on it.
fn remove_background(areas: &mut Vec<Area>, page: Rect) {
    let [lowest, above @ ..] = &mut areas[..] else { return };
    let blends_in = |area: &Area| area.colour.is_some() && area.colour == lowest.colour;
    if covers(&lowest.path, page) && !above.iter().all(blends_in) {
        for area in above {
            area.is_hole = blends_in(area);
        }
        areas.remove(0);
    }
}

/// Whether a path is one outline that spans nearly all of the page, and is at least as full as a
/// disc: the backgrounds that icon collections offer are square, rounded or round.
fn covers(path: &Path, page: Rect) -> bool {
    const NEARLY_ALL: f32 = 0.9;
    /// A little under π/4.
    const DISC_SHARE: f32 = 0.78;
    let size = |rect: Rect| rect.width() * rect.height();
    let outlines = path.segments().filter(|segment| matches!(segment, PathSegment::MoveTo(_)));
    outlines.count() == 1
        && path.bounds().intersect(&page).map_or(0.0, size) >= size(page) * NEARLY_ALL
        && polygon_size(path.points()) >= size(path.bounds()) * DISC_SHARE
}

fn polygon_size(corners: &[Point]) -> f32 {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    edges.map(|(from, to)| from.cross(*to)).sum::<f32>().abs() / 2.0
}

fn longer_side(rect: Rect) -> f32 {
    rect.width().max(rect.height())
}

fn fit_to_square(rect: Rect) -> Transform {
    let scale = Silhouette::SIDE * (1.0 - 2.0 * Silhouette::MARGIN) / longer_side(rect);
    let centred = |side: f32| (Silhouette::SIDE - side * scale) / 2.0;
    Transform::from_translate(-rect.left(), -rect.top())
        .post_scale(scale, scale)
        .post_translate(centred(rect.width()), centred(rect.height()))
}
