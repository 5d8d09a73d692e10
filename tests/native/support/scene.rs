//! The worked cases' table or one of their sheets, played through the library.

use super::device::{Device, held, sheet_of, table_id};
use skillwright::{
    library::{Library, LibraryError},
    model::Table,
    play::{
        Action, Actor, Challenge, CurrentCall, Die, FailedTask, Place, PlayLog, Ready, Roll,
        RollRequest, Step, Vocabulary,
    },
    rules::{
        atomic::{self, Skill},
        game::Game,
        id::{RollId, TableId},
    },
};
use std::sync::Arc;

pub struct Scene {
    pub device: Device,
    pub library: Library,
    pub place: Place,
}

impl Scene {
    pub fn at_table() -> Self {
        let (device, library) = Device::with_party();
        Self { place: Place::Table(table_id(&library)), device, library }
    }

    pub fn demo(game: Game) -> Self {
        let device = Device::default();
        let mut library = device.open();
        Self { place: Place::Table(library.create_demo(game).unwrap()), device, library }
    }

    pub fn on_sheet(id: &str) -> Self {
        Self { place: sheet_of(id), ..Self::at_table() }
    }

    pub fn in_challenge() -> Self {
        let mut scene = Self::at_table();
        scene.edit_table(|table| {
            table.challenges.push(Arc::new(Challenge::new("riot".into())));
            table.running = Some("riot".into());
        });
        scene
    }

    pub fn reload(&mut self) {
        self.library = self.device.open();
    }

    pub fn edit_table(&mut self, change: impl FnOnce(&mut Table)) {
        self.library.edit_table(&table_id(&self.library), change).unwrap();
    }

    pub fn edit_challenge(&mut self, change: impl FnOnce(&mut Challenge)) {
        self.edit_table(|table| table.change_challenge(&"riot".into(), change));
    }

    pub fn play_log(&self) -> PlayLog {
        self.library.play_log(&self.place)
    }

    pub fn tally(&self) -> String {
        self.play_log().challenge().unwrap().progress().to_string()
    }

    pub fn calling(&self) -> CurrentCall {
        self.library.setup(&self.place).unwrap().calling
    }

    pub fn call<T>(&mut self, change: impl FnOnce(&mut CurrentCall) -> T) -> T {
        self.library.set_up(&self.place, |setup| change(&mut setup.calling)).unwrap()
    }

    pub fn ask(&mut self, change: impl FnOnce(&mut atomic::Call)) {
        self.call(|calling| calling.ask_atomic(change));
    }

    pub fn attempt(&mut self, name: &str, skill: Skill) {
        self.call(|calling| calling.rename(name));
        self.ask(|call| call.skill = skill);
    }

    pub fn party(&self) -> Vec<Actor> {
        match &self.place {
            Place::Table(id) => self.library.table(id).unwrap().present(),
            Place::Sheet(id) => vec![held(&self.library, &id.to_string()).actor()],
        }
    }

    pub fn ready(&self, who: &str) -> Ready {
        let actor = self.party().into_iter().find(|actor| actor.id == who.into()).unwrap();
        self.play_log().ready(&actor, &self.calling().check)
    }

    pub fn bonus(&self, who: &str) -> i32 {
        self.ready(who).check.unwrap().terms.total()
    }

    pub fn may_roll(&self, who: &str) -> bool {
        self.ready(who).check.is_ok()
    }

    pub fn act(&mut self, action: Action) -> Result<Option<Arc<Roll>>, LibraryError> {
        self.library.act(&self.place, &action)
    }

    pub fn roll(&mut self, who: &str, face: i32) -> RollId {
        self.throw(&self.answer(who), &[face]).id.clone()
    }

    /// Rolls `request` with dice that show `faces`.
    pub fn throw(&mut self, request: &RollRequest, faces: &[i32]) -> Arc<Roll> {
        let dice: Vec<_> = faces.iter().copied().map(Die::entered).collect();
        let action = request.action(&dice, self.library.dice());
        self.act(action).unwrap().unwrap()
    }

    pub fn answer(&self, who: &str) -> RollRequest {
        let cast = self.place.table().map_or(self.party(), |_| self.table().cast());
        self.play_log().answer(
            cast.iter().find(|actor| actor.id == who.into()).unwrap(),
            &self.calling().check,
            &cast,
        )
    }

    pub fn table(&self) -> Arc<Table> {
        self.library.table(self.place.table().unwrap()).unwrap()
    }

    pub fn id(&self) -> TableId {
        self.table().id.clone()
    }

    /// Whoever is called `name` at the table.
    pub fn actor(&self, name: &str) -> Actor {
        self.table().cast().into_iter().find(|actor| actor.name == name).unwrap()
    }

    pub fn vocabulary(&self) -> Vocabulary {
        Vocabulary::new(&self.table().settings, &self.table().cast())
    }

    /// Types `lines` as the steps of the running challenge, and returns them.
    pub fn prepare(&mut self, lines: &str) -> Vec<Step> {
        let earlier = self.table().challenge().unwrap().clone();
        let steps = self.vocabulary().steps(lines, &earlier.steps, &[], &"step".into());
        self.edit_challenge(|challenge| challenge.set_steps(steps.clone(), &earlier));
        steps
    }

    /// The other of the two aids `roller`.
    pub fn aid(&mut self, roller: &str, face: i32) -> Result<RollId, LibraryError> {
        let offer = self.play_log().aid_offers(&self.party(), &self.ready(roller)).remove(0);
        let roll = self.act(Action::Aided { offer: Box::new(offer), die: Die::entered(face) })?;
        Ok(roll.unwrap().id.clone())
    }

    pub fn strike(&mut self, roll: &RollId, struck: bool) -> Result<(), String> {
        self.act(Action::Struck { roll: roll.clone(), struck })
            .map(drop)
            .map_err(|library_error| library_error.to_string())
    }

    pub fn failed_tasks(&self) -> Vec<FailedTask> {
        self.play_log().failed_tasks(&self.party())
    }
}
