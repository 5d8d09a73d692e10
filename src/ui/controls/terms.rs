//! A number opened into its terms.

use super::{buttons::bare, dialog};
use crate::{
    rules::breakdown::{Breakdown, Term, plain, signed},
    ui::view::{View, el, nothing, p, span, tag},
};

/// One number to explain.
pub struct Sum {
    pub name: String,
    pub terms: Breakdown,
    /// A bonus has a sign, and a score does not.
    pub is_bonus: bool,
}

impl Sum {
    pub fn bonus(name: &str, terms: Breakdown) -> Self {
        Self { name: name.to_owned(), terms, is_bonus: true }
    }

    pub fn score(name: &str, terms: Breakdown) -> Self {
        Self { is_bonus: false, ..Self::bonus(name, terms) }
    }

    pub fn view(&self) -> View {
        let row = |term: &Term| {
            let label = tag("th", &term.label).attr("scope", "row").maybe(
                (!term.counts()).then(|| span("detail", &format!("Not counted: {}", term.ignored))),
            );
            el("tr", if term.counts() { "" } else { "ignored" })
                .child(label)
                .child(tag("td", &signed(term.value)))
        };
        let total =
            if self.is_bonus { signed(self.terms.total()) } else { plain(self.terms.total()) };
        el("table", "terms").child(el("tbody", "").children(self.terms.0.iter().map(row))).child(
            el("tfoot", "").child(
                el("tr", "")
                    .child(tag("th", &self.name).attr("scope", "row"))
                    .child(tag("td", &total)),
            ),
        )
    }
}

pub fn explain(title: &str, sums: Vec<Sum>, remark: String) {
    dialog::open(title, move || {
        nothing()
            .children(sums.iter().map(Sum::view))
            .maybe((!remark.is_empty()).then(|| p("hint", &remark)))
    });
}

/// A number that opens its explanation. What it shows follows as children.
pub fn explained(class: &str, open: impl Fn() + 'static) -> View {
    bare(&["explained ", class].concat()).attr("aria-haspopup", "dialog").on_click(open)
}
