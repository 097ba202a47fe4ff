//! Plots as SVG. Their colours come from the page's style sheet.

/// Text made safe to stand in an element or in a quoted attribute.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A horizontal bar from 0 to 1, filled by each part in turn: its share, and its class.
pub fn bar(parts: &[(f64, &str)], interval: Option<(f64, f64)>) -> String {
    let mut shapes = String::from(r#"<rect class="track" width="100%" height="100%"/>"#);
    let mut start = 0.0;
    for (share, class) in parts {
        let (x, width) = (percent(start), percent(*share));
        shapes += &format!(r#"<rect class="{class}" x="{x}" width="{width}" height="100%"/>"#);
        start += share;
    }
    shapes.extend(interval.map(|(low, high)| whisker(low, high, "ink")));
    format!(r#"<svg class="bar" aria-hidden="true">{shapes}</svg>"#)
}

/// A point with its interval, on a line from `-range` to `range`.
pub fn point_in_interval([low, point, high]: [f64; 3], range: f64) -> String {
    let along = |value: f64| (0.5 + value / range * 0.48).clamp(0.0, 1.0);
    let class = match (low > 0.0, high < 0.0) {
        (true, _) => "won",
        (_, true) => "lost",
        _ => "unfinished",
    };
    format!(
        r#"<svg class="effect" aria-hidden="true"><line class="axis" x1="50%" x2="50%" y2="100%"/>{}<circle class="{class}" cx="{}" cy="50%" r="4.5"/></svg>"#,
        whisker(along(low), along(high), class),
        percent(along(point)),
    )
}

fn whisker(low: f64, high: f64, class: &str) -> String {
    let (low, high) = (percent(low), percent(high));
    format!(
        r#"<g class="whisker {class}"><line x1="{low}" x2="{high}" y1="50%" y2="50%"/><line x1="{low}" x2="{low}" y1="30%" y2="70%"/><line x1="{high}" x2="{high}" y1="30%" y2="70%"/></g>"#
    )
}

fn percent(share: f64) -> String {
    format!("{:.2}%", share * 100.0)
}

/// A value for each stage, as a line over a shaded area.
pub struct Curve<'a> {
    pub title: &'a str,
    pub axis: &'a str,
    /// Each stage with its value, in order.
    pub points: Vec<(usize, f64)>,
    pub stages: usize,
    pub show: &'a dyn Fn(f64) -> String,
    pub width: f64,
}

impl Curve<'_> {
    const HEIGHT: f64 = 230.0;
    const LEFT: f64 = 52.0;
    const RIGHT: f64 = 22.0;
    const TOP: f64 = 22.0;
    const BOTTOM: f64 = 44.0;
    /// The least room between two labels along the line.
    const LABEL_ROOM: f64 = 34.0;

    pub fn svg(&self) -> String {
        let Self { width, show, .. } = *self;
        let values = self.points.iter().map(|&(_, value)| value);
        let (least, most) = values.fold((0.0_f64, 0.0_f64), |(l, m), v| (l.min(v), m.max(v)));
        let step = round_step((most - least) / 4.0);
        let (first, last) = ((least / step).floor(), (most / step).ceil().max(1.0));
        let floor = Self::HEIGHT - Self::BOTTOM;
        let y = |value: f64| floor - (value / step - first) / (last - first) * (floor - Self::TOP);
        let pitch = (width - Self::LEFT - Self::RIGHT) / self.stages as f64;
        let x = |stage: usize| Self::LEFT + (stage as f64 - 0.5) * pitch;

        let mut shapes = String::new();
        for tick in first as i64..=last as i64 {
            let (level, end) = (y(tick as f64 * step), width - Self::RIGHT);
            let start = Self::LEFT;
            shapes += &format!(r#"<path class="grid" d="M{start} {level:.1}H{end}"/>"#);
            shapes += &label(start - 8.0, level + 4.0, "end", &show(tick as f64 * step));
        }
        let line: String = self
            .points
            .iter()
            .map(|&(at, value)| format!(" {:.1},{:.1}", x(at), y(value)))
            .collect();
        if let (Some(&(start, _)), Some(&(end, _))) = (self.points.first(), self.points.last()) {
            let (start, end, zero) = (x(start), x(end), y(0.0));
            shapes += &format!(
                r#"<polygon class="area" points="{start:.1},{zero:.1}{line} {end:.1},{zero:.1}"/><polyline class="line" points="{line}"/>"#
            );
        }
        for &(stage, value) in
            self.points.iter().step_by((Self::LABEL_ROOM / pitch).ceil() as usize)
        {
            let (x, y) = (x(stage), y(value));
            shapes += &format!(r#"<circle class="dot" cx="{x:.1}" cy="{y:.1}" r="3.5"/>"#);
            shapes += &label(x, y - 9.0, "value", &show(value));
            shapes += &label(x, floor + 18.0, "middle", &stage.to_string());
        }
        shapes +=
            &label((width + Self::LEFT - Self::RIGHT) / 2.0, floor + 38.0, "middle", self.axis);
        let (title, height) = (escaped(self.title), Self::HEIGHT);
        format!(
            r#"<svg class="curve" viewBox="0 0 {width} {height}" role="img" aria-label="{title}">{shapes}</svg>"#
        )
    }
}

fn label(x: f64, y: f64, class: &str, text: &str) -> String {
    format!(r#"<text class="{class}" x="{x:.1}" y="{y:.1}">{}</text>"#, escaped(text))
}

/// The least round number that is at least `rough`, and can be shown with one decimal.
fn round_step(rough: f64) -> f64 {
    let power = 10_f64.powf(rough.max(0.1).log10().floor());
    let steps = [1.0, 2.0, 2.5, 5.0].map(|multiple| multiple * power).into_iter();
    let mut showable = steps.filter(|step| *step >= 1.0 || (step * 10.0).fract() < 1e-9);
    showable.find(|&step| step >= rough).unwrap_or(10.0 * power)
}
