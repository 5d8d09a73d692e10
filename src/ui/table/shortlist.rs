//! A ranked list that starts with its best few, so that a crowded table stays quick to read.

use crate::ui::prelude::*;

const SHOWN_AT_FIRST: usize = 8;

#[derive(Clone, Copy)]
pub struct Shortlist {
    whole: State<bool>,
}

impl Shortlist {
    pub fn new() -> Self {
        Self { whole: State::new(false) }
    }

    pub fn view(self, label: &str, length: usize, row: &dyn Fn(usize) -> View) -> View {
        let shown = if self.whole.get() { length } else { length.min(SHOWN_AT_FIRST) };
        nothing().child(el("ul", "rows skills").label(label).children((0..shown).map(row))).maybe(
            (shown < length)
                .then(|| button("", &format!("Show all {length}"), move || self.whole.set(true))),
        )
    }
}
