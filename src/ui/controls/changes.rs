//! Before and after.

use crate::{
    rules::fact::Change,
    ui::view::{View, el, tag},
};

pub fn table(before: &str, after: &str, changes: &[Change]) -> View {
    let cell = |class, value: &str| {
        el("td", class).text(if value.is_empty() { "none" } else { value }).attr("dir", "auto")
    };
    let row = |change: &Change| {
        el("tr", "")
            .child(tag("th", &change.label).attr("scope", "row"))
            .child(cell("", &change.before))
            .child(cell(if change.before == change.after { "" } else { "changed" }, &change.after))
    };
    let headings = ["What", before, after].map(|text| tag("th", text).attr("scope", "col"));
    el("table", "changes")
        .child(el("thead", "").child(el("tr", "").children(headings)))
        .child(el("tbody", "").children(changes.iter().map(row)))
}
