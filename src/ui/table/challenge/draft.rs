//! A challenge while it is prepared. Every change is saved at once, and can be undone.

use crate::{
    library::Library,
    model::entry,
    play::{Challenge, Step, Vocabulary},
    rules::id::CallId,
    ui::{prelude::*, table::open::OpenTable},
};

#[derive(Clone, Copy)]
pub struct Draft {
    open: OpenTable,
    play: PlayContext,
    pub challenge: Memo<Arc<Challenge>>,
    pub vocabulary: Memo<Vocabulary>,
    /// The lines as they were typed, until the steps are changed in another way.
    typed: RwSignal<Option<String>>,
    /// The latest last.  While the lines are being typed, it is the challenge before the typing.
    earlier: RwSignal<Vec<Arc<Challenge>>>,
    is_typing: StoredValue<bool>,
    series: StoredValue<CallId>,
}

impl Draft {
    pub fn new(challenge: Memo<Arc<Challenge>>) -> Self {
        let open = expect_context::<OpenTable>();
        Self {
            open,
            play: expect_context(),
            challenge,
            vocabulary: Memo::new_with_compare(
                move |_| Vocabulary::new(&open.settings.read(), &open.cast.read()),
                |_, _| true,
            ),
            typed: RwSignal::default(),
            earlier: RwSignal::default(),
            is_typing: StoredValue::default(),
            series: StoredValue::new(expect_context::<Store>().change(Library::new_id)),
        }
    }

    pub fn edit(self, change: impl FnOnce(&mut Challenge)) {
        let before = self.challenge.get();
        self.open.edit(|table| table.change_challenge(&before.id, change));
        // A correction to the step that is being called reaches the call at once.
        let called = self.play.call.read().check.id.clone();
        if let Some(step) = self.challenge.get().step(&called)
            && step.called() != before.step(&called).and_then(Step::called)
        {
            self.play.edit_call(|call| call.call_step(step));
        }
    }

    pub fn lines(self) -> String {
        self.typed.get().unwrap_or_else(|| self.challenge.read().lines())
    }

    pub fn error(self) -> Option<String> {
        entry::check_steps(self.typed.read().as_ref()?)
            .err()
            .map(|error| format!("{error} Trim it, and it is saved."))
    }

    pub fn type_lines(self, text: String) {
        if !self.is_typing.get_value() {
            self.is_typing.set_value(true);
            self.earlier.write().push(self.challenge.get());
        }
        let now = self.challenge.get();
        let before = self.earlier.read().last().unwrap_or(&now).clone();
        if entry::check_steps(&text).is_ok() {
            let steps = self.vocabulary.read().steps(
                &text,
                &now.steps,
                &before.steps,
                &self.series.get_value(),
            );
            self.edit(|challenge| challenge.set_steps(steps, &before));
        }
        self.typed.set(Some(text));
    }

    pub fn end_typing(self) {
        self.is_typing.try_set_value(false);
    }

    pub fn change_steps(self, change: impl FnOnce(&mut Vec<Step>)) {
        let before = self.challenge.get();
        let mut steps = before.steps.clone();
        change(&mut steps);
        self.earlier.write().push(before.clone());
        self.show(steps, &before);
    }

    /// Lets Undo come back to the challenge as it is now.
    pub fn checkpoint(self) {
        self.earlier.write().push(self.challenge.get());
    }

    pub fn can_undo(self) -> bool {
        self.earlier.read().iter().any(|each| each.steps != self.challenge.read().steps)
    }

    pub fn undo(self) {
        let now = self.challenge.get();
        let before =
            std::iter::from_fn(|| self.earlier.write().pop()).find(|each| each.steps != now.steps);
        if let Some(before) = before {
            self.show(before.steps.clone(), &before);
        }
    }

    fn show(self, steps: Vec<Step>, earlier: &Challenge) {
        self.edit(|challenge| challenge.set_steps(steps, earlier));
        self.typed.set(None);
        self.end_typing();
    }
}
