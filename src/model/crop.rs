//! Which square of a photo becomes a portrait.

pub const MOST_ZOOM: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crop {
    /// From 1, for the largest square that fits, to [`MOST_ZOOM`].
    pub zoom: f64,
    /// From 0, where the square touches the photo's left edge, to 1 at its right.
    pub across: f64,
    /// From 0 at the top to 1 at the bottom.
    pub down: f64,
}

/// In a photo's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Square {
    pub left: f64,
    pub top: f64,
    pub side: f64,
}

impl Default for Crop {
    /// Above the middle, where a face usually is.
    fn default() -> Self {
        Self { zoom: 1.0, across: 0.5, down: 0.25 }
    }
}

impl Crop {
    /// ```
    /// # use skillwright::model::crop::{Crop, Square};
    /// let crop = Crop { zoom: 2.0, across: 1.0, down: 0.0 };
    /// assert_eq!(crop.square([400.0, 300.0]), Square { left: 250.0, top: 0.0, side: 150.0 });
    /// ```
    pub fn square(self, [width, height]: [f64; 2]) -> Square {
        let side = width.min(height) / self.zoom;
        Square { left: (width - side) * self.across, top: (height - side) * self.down, side }
    }

    /// After the photo has been dragged right and down, by so many times the square's side.
    pub fn dragged(self, [right, down]: [f64; 2], [width, height]: [f64; 2]) -> Self {
        let side = self.square([width, height]).side;
        let moved = |position: f64, by: f64, room: f64| {
            if room < 1.0 { position } else { (position - by * side / room).clamp(0.0, 1.0) }
        };
        Self {
            across: moved(self.across, right, width - side),
            down: moved(self.down, down, height - side),
            ..self
        }
    }
}
