//! Layout by cutting strips off a rectangle.

use eframe::egui::{Pos2, Rect, Vec2};

/// Each cut returns the strip and leaves the rest. A strip is never bigger than what there was.
pub(crate) trait RectCut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    /// Equal columns with gaps between them.
    fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Rect>;
}

impl RectCut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_top_bottom_at_y((self.top() + height).min(self.bottom()));
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let strip;
        (*self, strip) = self.split_top_bottom_at_y((self.bottom() - height).max(self.top()));
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_left_right_at_x((self.left() + width).min(self.right()));
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let strip;
        (*self, strip) = self.split_left_right_at_x((self.right() - width).max(self.left()));
        strip
    }

    fn columns(mut self, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let width = (self.width() + gap) / count as f32 - gap;
        (0..count).map(move |_| {
            let column = self.cut_left(width.max(0.0));
            self.cut_left(gap);
            column
        })
    }
}

/// The square around a point.
pub(crate) fn square(centre: Pos2, side: f32) -> Rect {
    Rect::from_center_size(centre, Vec2::splat(side))
}
