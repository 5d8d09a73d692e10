//! "Who notices?", answered from passive scores with no roll.

use super::open::OpenTable;
use crate::{play::party, ui::prelude::*};

fn names_and_scores(scores: &[(String, i32)]) -> String {
    let names: Vec<_> =
        scores.iter().map(|(name, score)| format!("{name} ({})", plain(*score))).collect();
    or(&names.join(", "), "nobody").to_owned()
}

#[component]
pub fn WhoNotices() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let party = expect_context::<OpenTable>().party;
    let notice = move || play.setup.read().notice;
    let noticed =
        Memo::new(move |_| party::who_notices(&party.read(), notice().skill, notice().number));
    view! {
        <Card title="Who notices?">
            <div class="fields">
                <Select
                    label="Passive skill"
                    options=all_named
                    value=move || notice().skill
                    on_change=move |skill| play.set_up(|setup| setup.notice.skill = skill)
                />
                <Stepper
                    label="Number to reach"
                    range=limits::TARGET
                    value=move || notice().number
                    on_change=move |number| play.set_up(|setup| setup.notice.number = number)
                />
            </div>
            <div role="status">
                <p>
                    <strong>"Notices: "</strong>
                    {move || names_and_scores(&noticed.read().by)}
                </p>
                <p>
                    <strong>"Misses it: "</strong>
                    {move || names_and_scores(&noticed.read().missed_by)}
                </p>
            </div>
        </Card>
    }
}
