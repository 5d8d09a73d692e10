//! How a sheet's problems are shown: what is still to do, against the rules, or allowed by the GM.

use crate::{model::Finding, ui::prelude::*};

pub struct FindingStyle {
    pub class: &'static str,
    pub heading: &'static str,
}

impl FindingStyle {
    pub fn of(finding: &Finding) -> Self {
        if finding.excepted {
            Self { class: "problem excepted", heading: "GM's exception" }
        } else if finding.problem.breaks_rule {
            Self { class: "problem broken", heading: "Against the rules" }
        } else {
            Self { class: "problem", heading: "To do" }
        }
    }
}

#[component]
pub fn Findings(findings: Vec<Finding>) -> impl IntoView {
    let line = |finding: Finding| {
        let FindingStyle { class, heading } = FindingStyle::of(&finding);
        view! {
            <li class=class>
                <p>
                    <strong>{heading}</strong>
                    " "
                    {finding.problem.message}
                </p>
            </li>
        }
    };
    view! { <ul class="problems">{findings.into_iter().map(line).collect_view()}</ul> }
}
