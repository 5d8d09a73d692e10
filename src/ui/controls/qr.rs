//! A QR code as inline SVG.

use leptos::prelude::*;
use qrcodegen::{QrCodeEcc, QrSegment};

/// Longer addresses make codes too fine to scan across a table.
const MOST_BYTES: usize = 1_000;
/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub fn fits_a_code(address: &str) -> bool {
    address.len() <= MOST_BYTES
}

#[component]
pub fn QrCode(address: String, too_large: &'static str) -> impl IntoView {
    let bytes = fits_a_code(&address).then_some(address.as_bytes());
    let encoded = |bytes| {
        qrcodegen::QrCode::encode_segments(&[QrSegment::make_bytes(bytes)], QrCodeEcc::Low).ok()
    };
    let Some(code) = bytes.and_then(encoded) else {
        return view! { <p class="note">{too_large}</p> }.into_any();
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let square = |(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
    let path: String = modules.filter(|&(x, y)| code.get_module(x, y)).map(square).collect();
    let side = code.size() + 2 * QUIET_ZONE;
    // The white is drawn, since printers drop CSS backgrounds.
    view! {
        <svg class="qr" viewBox=format!("0 0 {side} {side}") role="img" aria-label="QR code">
            <rect width="100%" height="100%"></rect>
            <path d=path></path>
        </svg>
    }
    .into_any()
}
