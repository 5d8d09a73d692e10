//! One tab that shows one place, a table or a sheet, and the taps that its screens offer.

use super::device::{Device, sheet_of, table_id};
use skillwright::{
    library::{Library, LibraryError, Sources},
    model::{
        Character, Entrance, Evening, PlaceState, Table,
        live::GuestState,
        setup::{RollButton, Setup, SheetRequests},
    },
    play::{
        Actor, AidOffer, Attack, Battle, Challenge, CurrentCall, DiceInput, Die, FailedTask, Place,
        PlayLog, PlayerCall, Roll, RollRequest, RuleError, Step, Vocabulary,
        call::{aid::aid_offers, requests::answer_request},
    },
    rules::{
        atomic,
        atomic::{Skill, modifier::Modifier},
        game::{Game, Move},
        id::{CharacterId, Id, RollId, TableId},
    },
    wording,
};
use std::sync::Arc;

pub struct Scene {
    pub device: Device,
    pub library: Library,
    pub place: Place,
}

/// Any place.
impl Scene {
    /// The table of the worked cases, where Mara and Björn sit.
    pub fn at_table() -> Self {
        let (device, library) = Device::with_party();
        Self { place: Place::Table(table_id(&library)), device, library }
    }

    /// That table, running a challenge that has no steps and no goal.
    pub fn in_challenge() -> Self {
        let mut scene = Self::at_table();
        scene.edit_table(|table| {
            table.challenges.push(Arc::new(Challenge::new("riot".into())));
            table.running = Some("riot".into());
        });
        scene
    }

    pub fn demo(game: Game) -> Self {
        let device = Device::default();
        let mut library = device.open();
        Self { place: Place::Table(library.create_demo(game).unwrap()), device, library }
    }

    /// A sheet of the worked cases.
    pub fn on_sheet(id: &str) -> Self {
        Self { place: sheet_of(id), ..Self::at_table() }
    }

    /// A device that holds only a new copy of `character`.
    pub fn playing(character: Character) -> Self {
        let device = Device::default();
        let mut library = device.open();
        Self { place: library.create(character.into(), "").unwrap(), device, library }
    }

    pub fn reload(&mut self) {
        self.library = self.device.open();
    }

    /// One tap that changes the state of play.
    pub fn edit<T>(
        &mut self,
        change: impl FnOnce(&mut PlaceState, &mut Sources) -> Result<T, RuleError>,
    ) -> Result<T, LibraryError> {
        self.library.edit_place(&self.place, change)
    }

    /// One tap that nothing refuses.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut PlaceState) -> T) -> T {
        self.edit(|state, _| Ok(change(state))).unwrap()
    }

    pub fn play_log(&self) -> PlayLog {
        self.library.play_log(&self.place)
    }

    /// The latest first.
    pub fn rolls(&self) -> Vec<Arc<Roll>> {
        self.play_log().rolls
    }

    pub fn setup(&self) -> Setup {
        self.library.setup(&self.place).unwrap()
    }

    pub fn set_up<T>(&mut self, change: impl FnOnce(&mut Setup) -> T) -> T {
        self.library.set_up(&self.place, change).unwrap()
    }

    pub fn current_call(&self) -> CurrentCall {
        self.setup().call
    }

    pub fn call<T>(&mut self, change: impl FnOnce(&mut CurrentCall) -> T) -> T {
        self.set_up(|setup| change(&mut setup.call))
    }

    pub fn ask(&mut self, change: impl FnOnce(&mut atomic::Call)) {
        self.call(|current| current.ask_atomic(change));
    }

    /// Names what is attempted, and chooses its skill.
    pub fn attempt(&mut self, name: &str, skill: Skill) {
        self.call(|current| current.rename(name));
        self.ask(|call| call.skill = skill);
    }

    /// Switches one of the GM's modifiers on or off.
    pub fn toggle_modifier(&mut self, modifier: Modifier) {
        self.call(|current| {
            let mut modifiers = current.check_to_roll().modifiers;
            modifiers.toggle(modifier);
            current.set_modifiers(modifiers);
        });
    }

    /// The heroes who are present.
    pub fn party(&self) -> Vec<Actor> {
        self.cast().into_iter().filter(|actor| !actor.npc).collect()
    }

    /// The heroes who are present, and then the NPCs.
    pub fn cast(&self) -> Vec<Actor> {
        match &self.place {
            Place::Table(_) => self.table().cast(),
            Place::Sheet(_) => vec![self.character().actor()],
        }
    }

    /// Whoever has `who` as their id or their name.
    pub fn actor(&self, who: &str) -> Actor {
        self.cast().into_iter().find(|actor| actor.id.as_str() == who || actor.name == who).unwrap()
    }

    pub fn health(&self, who: &str) -> i32 {
        self.actor(who).sheet.health().unwrap().now
    }

    /// The button that rolls the current call: a card at a table, or its skill on an Atomic sheet.
    fn call_button(&self) -> RollButton {
        match self.place {
            Place::Table(_) => RollButton::Answer,
            Place::Sheet(_) => {
                RollButton::Skill(self.current_call().check.call.atomic().unwrap().skill)
            }
        }
    }

    /// What that button shows.
    pub fn answer(&self, who: &str) -> RollRequest {
        if let RollButton::Skill(skill) = self.call_button() {
            return self.sheet_request(|requests| requests.skill(skill));
        }
        let called = self.current_call().check_to_roll();
        answer_request(&self.play_log(), &self.actor(who), &called, &self.cast())
    }

    pub fn bonus(&self, who: &str) -> i32 {
        self.answer(who).terms().total()
    }

    pub fn may_roll(&self, who: &str) -> bool {
        self.answer(who).is_allowed()
    }

    /// Rolls the current call for `who`, with a real d20 that shows `face`.
    pub fn roll(&mut self, who: &str, face: i32) -> Roll {
        self.throw(&self.call_button(), &self.answer(who), &[face])
    }

    /// Taps `button`, which shows `request`. The first dice are real ones that show `faces`.
    pub fn tap(
        &mut self,
        button: &RollButton,
        request: &RollRequest,
        faces: &[i32],
    ) -> Result<Roll, LibraryError> {
        let thrown: Vec<_> = faces.iter().copied().map(Die::entered).collect();
        let input = DiceInput::complete(request, &thrown, self.library.dice());
        self.library.roll(&self.place, button, request, &input)
    }

    /// The same, for a roll that must be allowed.
    pub fn throw(&mut self, button: &RollButton, request: &RollRequest, faces: &[i32]) -> Roll {
        self.tap(button, request, faces).unwrap()
    }

    pub fn strike(&mut self, roll: &Roll) -> Result<(), LibraryError> {
        self.edit(|state, _| state.strike(&roll.id))
    }

    pub fn restore(&mut self, roll: &Roll) -> Result<(), LibraryError> {
        self.edit(|state, _| state.restore(&roll.id))
    }

    pub fn mark(&mut self, roll: &RollId, passed: bool) -> Result<(), LibraryError> {
        self.edit(|state, sources| state.mark(roll, passed, sources.roll_id()))
    }

    pub fn failed_tasks(&self) -> Vec<FailedTask> {
        FailedTask::all(&self.play_log(), &self.party())
    }

    /// Taps "Situation changed" on the latest failed task.
    pub fn change_situation(&mut self) {
        let task = self.failed_tasks().remove(0);
        self.edit(|state, sources| state.set_situation_changed(&task, true, sources.roll_id()))
            .unwrap();
    }
}

/// A GM's table.
impl Scene {
    pub fn table(&self) -> Arc<Table> {
        self.library.table(&self.table_id()).unwrap()
    }

    pub fn table_id(&self) -> TableId {
        self.place.table().unwrap().clone()
    }

    pub fn edit_table(&mut self, change: impl FnOnce(&mut Table)) {
        self.library.edit_table(&self.table_id(), change).unwrap();
    }

    pub fn hurt(&mut self, who: &str, amount: i32) {
        let id = self.actor(who).id;
        self.edit_table(|table| table.play(&id, |sheet| sheet.hurt(amount)));
    }

    /// The running challenge.
    pub fn challenge(&self) -> Arc<Challenge> {
        self.table().challenge().unwrap().clone()
    }

    pub fn edit_challenge(&mut self, change: impl FnOnce(&mut Challenge)) {
        let id = self.challenge().id.clone();
        self.edit_table(|table| table.change_challenge(&id, change));
    }

    pub fn tally(&self) -> String {
        wording::challenge::progress(self.challenge().progress())
    }

    pub fn vocabulary(&self) -> Vocabulary {
        Vocabulary::new(&self.table().settings, &self.cast())
    }

    /// Types `lines` as the steps of the running challenge, and returns them.
    pub fn prepare(&mut self, lines: &str) -> Vec<Step> {
        let earlier = self.challenge();
        let steps = self.vocabulary().steps(lines, &earlier.steps, &[], &"step".into());
        self.edit_challenge(|challenge| challenge.set_steps(steps.clone(), &earlier));
        steps
    }

    /// Calls the step of the running challenge that has `index`.
    pub fn call_step(&mut self, index: usize) {
        let step = self.challenge().steps[index].clone();
        self.call(|current| current.call_step(&step));
    }

    /// What each of the others could do for `roller`, the best first.
    pub fn aid_offers(&self, roller: &str) -> Vec<AidOffer> {
        let called = self.current_call().check_to_roll();
        aid_offers(&self.play_log(), &self.party(), &called, &self.answer(roller))
    }

    /// The best helper aids `roller`.
    pub fn aid(&mut self, roller: &str, face: i32) -> Result<Roll, LibraryError> {
        let offer = self.aid_offers(roller).remove(0);
        self.tap(&RollButton::Aid, &offer.request, &[face])
    }

    /// Brings everyone who is present into a battle.
    pub fn start_battle(&mut self) {
        self.library.join_battle(&self.table_id(), &self.cast(), &Entrance::default()).unwrap();
    }

    /// Makes damage and healing wait for Apply.
    pub fn confirm_damage(&mut self) {
        self.set_up(|setup| setup.confirms_damage = true);
    }

    pub fn battle(&self) -> Battle {
        self.play_log().battle.unwrap()
    }

    /// What the GM's roller shows for `attacker`'s move. `None` is their usual one.
    pub fn attack(&self, attacker: &str, chosen: Option<Move>, targets: &[&str]) -> RollRequest {
        let targets: Vec<_> = targets.iter().map(|name| self.actor(name)).collect();
        Attack { chosen, ..self.setup().attack }.request(&self.actor(attacker), &targets).unwrap()
    }

    pub fn apply(&mut self, roll: &Roll) -> Result<(), LibraryError> {
        self.edit(|state, _| state.apply(&roll.id))
    }

    /// The latest first.
    pub fn game_sessions(&self) -> Vec<Evening> {
        Evening::all(&self.rolls(), &self.table().events)
    }

    /// The recap of the latest evening.
    pub fn recap(&self) -> String {
        let latest = self.game_sessions().into_iter().next().unwrap_or_default();
        wording::recap::text(&latest, "Friday")
    }
}

/// A player's own sheet.
impl Scene {
    pub fn character_id(&self) -> CharacterId {
        let Place::Sheet(id) = &self.place else { panic!("not a sheet") };
        id.clone()
    }

    pub fn character(&self) -> Arc<Character> {
        self.library.character(&self.character_id()).unwrap()
    }

    /// The request behind one of the sheet's buttons.
    pub fn sheet_request<T>(&self, button: impl FnOnce(&SheetRequests) -> T) -> T {
        let live = self.library.live(&self.place);
        button(&SheetRequests {
            setup: &self.setup(),
            log: &self.play_log(),
            actor: &self.character().actor(),
            guest: live.as_ref().and_then(|live| live.guest()),
        })
    }

    pub fn roll_skill(&mut self, skill: Skill, face: i32) -> Roll {
        let request = self.sheet_request(|requests| requests.skill(skill));
        self.throw(&RollButton::Skill(skill), &request, &[face])
    }

    pub fn roll_move(&mut self, chosen: &Move, faces: &[i32]) -> Roll {
        let request = self.sheet_request(|requests| requests.of_move(chosen, Vec::new())).unwrap();
        self.throw(&RollButton::Move, &request, faces)
    }

    /// Rolls the sheet's usual move.
    pub fn roll_attack(&mut self, face: i32) -> Roll {
        let (usual, _) = self.character().sheet.moves().remove(0);
        self.roll_move(&usual, &[face])
    }

    pub fn roll_reaction(&mut self, face: i32) -> Roll {
        let request = self.sheet_request(|requests| requests.reaction()).unwrap();
        self.throw(&RollButton::Move, &request, &[face])
    }

    /// What this device keeps of the live table that it was invited to.
    pub fn guest(&self) -> GuestState {
        self.library.live(&self.place).unwrap().guest().unwrap().clone()
    }

    /// Rolls the live table's call, if that waits for this player.
    pub fn answer_table_call(&mut self, face: i32) -> Option<Roll> {
        let request = self.sheet_request(|requests| requests.table_call())?;
        Some(self.throw(&RollButton::TableCall, &request, &[face]))
    }

    /// Aids the last of those whom the live table's call lists, if there is anyone.
    pub fn aid_friend(&mut self, face: i32) -> Option<Roll> {
        let call: PlayerCall = self.guest().open_call()?;
        let actor = self.guest().under_table_rules(&self.character().actor());
        let request = call.aid_request(&actor, call.friends.last()?);
        Some(self.throw(&RollButton::Other, &request, &[face]))
    }
}
