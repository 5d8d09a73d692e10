//! Finding QR codes in a picture.

/// The texts of the codes among `rgba` pixels, of which each row has `width`.
pub fn read_codes(rgba: &[u8], width: usize) -> Vec<String> {
    let height = (rgba.len() / 4).checked_div(width).unwrap_or(0);
    // The smallest code has 21 modules a side.
    if width.min(height) < 21 {
        return Vec::new();
    }
    let brightness = |x: usize, y: usize| {
        let [red, green, blue] =
            [0, 1, 2].map(|channel| u16::from(rgba[4 * (y * width + x) + channel]));
        ((red + 2 * green + blue) / 4) as u8
    };
    let mut picture = rqrr::PreparedImage::prepare_from_greyscale(width, height, brightness);
    let codes = picture.detect_grids();
    codes.iter().filter_map(|code| code.decode().ok()).map(|(_, text)| text).collect()
}
