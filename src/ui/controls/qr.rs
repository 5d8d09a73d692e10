//! A QR code as inline SVG.

use leptos::prelude::*;
use qrcodegen::{QrCodeEcc, QrSegment};

/// Longer addresses make codes too fine to scan across a table.
const MAX_BYTES: usize = 1_000;
/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub fn fits_in_qr_code(address: &str) -> bool {
    address.len() <= MAX_BYTES
}

fn encode(address: &str) -> Option<qrcodegen::QrCode> {
    if !fits_in_qr_code(address) {
        return None;
    }
    let segment = QrSegment::make_bytes(address.as_bytes());
    qrcodegen::QrCode::encode_segments(&[segment], QrCodeEcc::Low).ok()
}

/// `too_large` is shown instead where the address does not fit.
#[component]
pub fn QrCode(address: String, too_large: &'static str) -> impl IntoView {
    let Some(code) = encode(&address) else {
        return view! { <p class="note">{too_large}</p> }.into_any();
    };
    let mut path = String::new();
    for y in 0..code.size() {
        for x in 0..code.size() {
            if code.get_module(x, y) {
                path += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
            }
        }
    }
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
