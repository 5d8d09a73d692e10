//! Property 5: a decided step or challenge changes only by a strike-out, or when the GM reopens it.

use super::world::World;
use crate::support::network::GM;
use skillwright::{
    play::{Ending, Step},
    rules::id::{CallId, ChallengeId},
};

/// How a challenge with a goal stands.
pub struct Decided {
    challenge: ChallengeId,
    steps: Vec<(CallId, bool)>,
    ending: Option<Ending>,
}

pub fn of(world: &World) -> Vec<Decided> {
    let mut all = Vec::new();
    for challenge in world.network.tabs[GM]
        .table()
        .challenges
        .iter()
        .filter(|challenge| challenge.to_win.is_some())
    {
        let verdict = |step: &Step| Some((step.id.clone(), challenge.has_passed(&step.id)?));
        let steps = challenge.steps.iter().filter_map(verdict).collect();
        all.push(Decided {
            challenge: challenge.id.clone(),
            steps,
            ending: challenge.progress().ending,
        });
    }
    all
}

pub fn check_kept(world: &World, before: &[Decided]) {
    let now = of(world);
    for was in before {
        let is = now.iter().find(|is| is.challenge == was.challenge).unwrap();
        assert!(
            was.steps.iter().all(|step| is.steps.contains(step)),
            "{:?} became {:?}",
            was.steps,
            is.steps
        );
        assert!(
            was.ending.is_none() || was.ending == is.ending,
            "{:?} became {:?}",
            was.ending,
            is.ending
        );
    }
}
