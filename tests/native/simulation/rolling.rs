//! Property 1: a roll adds what its button showed, to the targets that were shown. And a modifier
//! stays until a roll uses it.

use super::{undo, world::World};
use skillwright::{
    model::setup::RollButton,
    play::{DiceInput, Die, Modifiers, RequestKind, Roll, RollKind, RollRequest},
    rules::{
        breakdown::Term,
        id::RollId,
        label::{Label, Word},
    },
};

/// A request whose roll went to the live table.
pub struct SentRequest {
    pub roll: RollId,
    pub request: RollRequest,
}

/// Taps `button` on `device`, with a random d20 if `request` takes one.
pub fn tap(
    world: &mut World,
    device: usize,
    button: &RollButton,
    request: &RollRequest,
) -> Option<Roll> {
    let mut face = world.face();
    if request.visibility.is_secret() && world.scenario.has_other_secrets {
        face = 21 - face;
    }
    let thrown: Vec<_> = request.check().map(|_| Die::entered(face)).into_iter().collect();
    let input = DiceInput::complete(request, &thrown, world.tab(device).library.dice());
    enter(world, device, button, request, &input)
}

/// Resolves `request` with `input`, and now and then strikes the roll out and restores it.
pub fn enter(
    world: &mut World,
    device: usize,
    button: &RollButton,
    request: &RollRequest,
    input: &DiceInput,
) -> Option<Roll> {
    let is_undone = world.one_in(5);
    let tab = world.tab(device);
    let (before, stored) = (undo::Effects::of(tab), tab.device.snapshot());
    let place = tab.place.clone();
    let roll = match tab.library.roll(&place, button, request, input) {
        Ok(roll) => roll,
        Err(error) => {
            assert!(!request.is_allowed(), "a button offered what was then refused: {error}");
            assert!(tab.device.snapshot() == stored, "a refused roll changed something");
            return None;
        }
    };
    assert!(request.is_allowed());
    assert_eq!(tab.rolls().iter().filter(|logged| ***logged == roll).count(), 1);
    if let DiceInput::Faces(_) = input {
        check_as_shown(&roll, request);
    }
    if !matches!(roll.kind, RollKind::Check { .. } | RollKind::RollOff { .. }) {
        let is_aid = |term: &Term| matches!(term.label, Label::Word(Word::Aid | Word::FailedAid));
        assert!(!request.terms().0.iter().any(is_aid), "aid is only for a check");
    }
    if roll.was_sent() {
        world.sent.push(SentRequest { roll: roll.id.clone(), request: request.clone() });
    } else if is_undone {
        undo::check_new_roll(tab, &roll, &before);
    }
    Some(roll)
}

pub fn check_as_shown(roll: &Roll, request: &RollRequest) {
    assert_eq!(
        (&roll.character, &roll.what, &roll.cost),
        (&request.actor.id, request.what(), &request.cost)
    );
    if let Some(throw) = roll.throw() {
        assert_eq!(throw.terms, request.terms());
        assert_eq!(roll.total(), Some(throw.die.unwrap().face + request.terms().total()));
    }
    let shown = match &request.kind {
        RequestKind::Attack { targets, .. } | RequestKind::Healing { targets, .. } => &targets[..],
        _ => &[],
    };
    let reached = roll.targets().iter().map(|target| &target.defender.character);
    assert!(reached.eq(shown.iter().map(|target| &target.character)), "{roll:?} missed {shown:?}");
    if let Some(shown) = request.check().and_then(|check| check.target.as_ref()) {
        assert_eq!(roll.target(), Some(shown));
    }
}

/// For each device, the modifiers that are set and that no roll has had.
pub fn unused_modifiers(world: &World) -> Vec<Modifiers> {
    let mut all = Vec::new();
    for tab in &world.network.tabs {
        let setup = tab.setup();
        all.push(setup.call.check.modifiers.except(&setup.call.used));
        all.push(setup.attack.modifiers);
    }
    all
}

pub fn check_modifiers_kept(world: &World, before: &[Modifiers]) {
    assert_eq!(unused_modifiers(world), before, "a modifier changed with no roll");
}
