//! One part that two copies have both changed, side by side.

use crate::{
    model::{
        Document,
        merge::{Difference, Merge},
        versions::PartKind,
    },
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
    let portraits = (difference.path.id.kind == PartKind::Portrait).then(|| {
        let merge = merge.merge_containing(&difference);
        let badge = |copy: &Document| {
            copy.character().cloned().map(|character| view! { <CharacterBadge character /> })
        };
        view! { <div class="two-portraits">{badge(merge.mine())} {badge(merge.theirs())}</div> }
    });
    view! {
        <fieldset class="conflict">
            <legend dir="auto">{wording::merge::subject(&merge, &difference)}</legend>
            <p class="hint">{wording::merge::question(&merge, &difference)}</p>
            <Changes before="Yours" after=theirs changes=merge.side_by_side(&difference) />
            {portraits}
            <div class="chips">{children()}</div>
        </fieldset>
    }
}
