//! Reading QR codes from pictures.

use crate::support::seeded;
use proptest::prelude::*;
use skillwright::format::qr::read_codes;

const LINK: &str = "https://games.example.org/#/link/3.4.AbCd.00000000";

/// The code of `text` with its border, `scale` pixels to a module. Gives the pixels and their width.
fn picture(text: &str, scale: usize) -> (Vec<u8>, usize) {
    let code = qrcodegen::QrCode::encode_text(text, qrcodegen::QrCodeEcc::Low).unwrap();
    let width = (code.size() as usize + 8) * scale;
    let pixel = |index: usize| {
        let [x, y] = [index % width, index / width].map(|at| (at / scale) as i32 - 4);
        [if code.get_module(x, y) { 30 } else { 220 }; 4]
    };
    ((0..width * width).flat_map(pixel).collect(), width)
}

#[test]
fn the_shortest_and_the_densest_code_are_read() {
    for text in [LINK.to_owned(), LINK.repeat(20)] {
        let (pixels, width) = picture(&text, 4);
        assert_eq!(read_codes(&pixels, width), [text]);
    }
}

#[test]
fn a_tiny_or_blank_picture_has_no_code() {
    for (width, height) in [(0, 0), (1, 1), (1, 900), (900, 1), (21, 21), (300, 200)] {
        for shade in [0, 255] {
            assert!(read_codes(&vec![shade; 4 * width * height], width).is_empty());
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_code_is_read_rightly_or_not_at_all(
        scale in 1..5_usize,
        stains in prop::collection::vec((any::<prop::sample::Index>(), 1..400_usize, any::<u8>()), 0..60),
        rows_cut in 0..30_usize,
    ) {
        let (mut pixels, width) = picture(LINK, scale);
        for (start, length, shade) in stains {
            let start = start.index(pixels.len());
            let end = pixels.len().min(start + length);
            pixels[start..end].fill(shade);
        }
        pixels.truncate(pixels.len() - 4 * width * rows_cut);
        prop_assert!(read_codes(&pixels, width).iter().all(|text| text == LINK));
    }
}
