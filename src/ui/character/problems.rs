//! What is unfinished or against the rules, shown beside its cause.

use crate::{
    document::Finding,
    rules::{names::count, problem::Part},
    ui::prelude::*,
};

pub struct Problems {
    editor: Editor,
    findings: Vec<Finding>,
}

fn open(findings: &[Finding]) -> usize {
    findings.iter().filter(|finding| !finding.excepted).count()
}

fn line(finding: &Finding) -> View {
    let (class, lead) = match (finding.excepted, finding.problem.breaks_rule) {
        (true, _) => ("problem excepted", "GM's exception"),
        (false, true) => ("problem broken", "Against the rules"),
        (false, false) => ("problem", "To do"),
    };
    el("li", class)
        .child(el("p", "").child(tag("strong", lead)).text(" ").text(&finding.problem.message))
}

impl Problems {
    pub fn new(editor: Editor, character: &Character) -> Self {
        Self { editor, findings: character.findings() }
    }

    pub fn open(&self) -> usize {
        open(&self.findings)
    }

    pub fn at(&self, place: Part) -> Option<View> {
        let editor = self.editor;
        let item = |finding: &Finding| {
            let (key, excepted) = (finding.problem.breach.clone(), finding.excepted);
            let verb = if excepted { "Withdraw" } else { "GM allows it" };
            let toggle = move || {
                editor.character("GM's exception", &|character| character.except(&key, !excepted))
            };
            let button = button("quiet", verb, toggle)
                .label(&format!("{verb}: {}", finding.problem.message));
            line(finding).maybe((finding.problem.breaks_rule || excepted).then_some(button))
        };
        let items: Vec<_> = self
            .findings
            .iter()
            .filter(|finding| finding.problem.part == place)
            .map(item)
            .collect();
        (!items.is_empty()).then(|| el("ul", "problems").children(items))
    }
}

/// Every finding, for someone who cannot edit the sheet.
pub fn digest(character: &Character) -> Option<View> {
    let findings = character.findings();
    (!findings.is_empty()).then(|| el("ul", "problems").children(findings.iter().map(line)))
}

pub fn reminder(character: &Character) -> Option<View> {
    let open = open(&character.findings());
    (open > 0).then(|| {
        note(
            "",
            &format!("This sheet has {} to settle in Build mode.", count(open as i32, "thing")),
        )
    })
}
