//! One part that two copies have both changed, side by side.

use crate::{
    model::merge::{Difference, Merge},
    ui::prelude::*,
    wording,
};
use std::sync::Arc;

/// `children` are the answers.
#[component]
pub fn ConflictCard(
    merge: Arc<Merge>,
    difference: Difference,
    /// The heading of the other copy's column.
    theirs: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <fieldset class="conflict">
            <legend dir="auto">{wording::merge::subject(&merge, &difference)}</legend>
            <p class="hint">{wording::merge::question(&merge, &difference)}</p>
            <Changes before="Yours" after=theirs changes=merge.side_by_side(&difference) />
            <div class="chips">{children()}</div>
        </fieldset>
    }
}
