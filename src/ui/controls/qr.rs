//! A QR code as inline SVG.

use crate::ui::view::{View, el};
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

/// Longer addresses make codes too fine to scan across a table.
const MOST_BYTES: usize = 1_000;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub fn code(address: &str) -> Option<View> {
    let bytes = Some(address.as_bytes()).filter(|bytes| bytes.len() <= MOST_BYTES)?;
    let code = QrCode::encode_segments(&[QrSegment::make_bytes(bytes)], QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for (y, x) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (y, x))) {
        if code.get_module(x, y) {
            path += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    Some(
        el("svg", "qr")
            .attr("viewBox", &format!("0 0 {side} {side}"))
            .attr("role", "img")
            .label("QR code")
            // Drawn, since printers drop CSS backgrounds.
            .child(el("rect", "").attr("width", "100%").attr("height", "100%"))
            .child(el("path", "").attr("d", &path)),
    )
}
