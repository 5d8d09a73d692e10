//! What the dice showed for a roll, or what a player says that it came to.

use crate::{
    play::{Die, RequestKind, RollRequest},
    rules::{
        check::Outcome,
        dice,
        dice::{D20, Source},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DiceInput {
    /// Every die, in the order that [`NextDie::of`] asks for them.
    Faces(Vec<Die>),
    /// With no die to go by, it is never a critical or a fumble.
    Total {
        total: i32,
        /// The other side's d20, in a roll-off.
        opposing: Option<Die>,
    },
    Verdict {
        passed: bool,
    },
}

/// The next die that a roll takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextDie {
    D20,
    OpposingD20,
    /// A die of damage, of healing, or of a free roll. `number` counts from 1.
    Other {
        number: usize,
        of: usize,
        sides: i32,
    },
}

impl NextDie {
    /// The die that `request` takes after those `thrown`: first each d20, and then the others.
    pub fn of(request: &RollRequest, thrown: &[Die]) -> Option<Self> {
        Self::all(request, thrown.first()).get(thrown.len()).copied()
    }

    /// All that is known to be needed, once the `first` die is. A miss takes no damage dice.
    fn all(request: &RollRequest, first: Option<&Die>) -> Vec<Self> {
        let mut all = Vec::new();
        let mut outcome = Outcome::Total;
        if let Some(check) = request.check() {
            all.push(Self::D20);
            let Some(first) = first else { return all };
            outcome = check.resolve(first.face);
        }
        if let RequestKind::RollOff { .. } = request.kind {
            all.push(Self::OpposingD20);
        }
        let others = request.dice().map(|dice| dice.dice_to_roll(outcome)).unwrap_or_default();
        for (index, &sides) in others.iter().enumerate() {
            all.push(Self::Other { number: index + 1, of: others.len(), sides });
        }
        all
    }

    pub fn sides(self) -> i32 {
        match self {
            Self::D20 | Self::OpposingD20 => *D20.end(),
            Self::Other { sides, .. } => sides,
        }
    }

    fn throw(self, source: &mut dyn Source) -> Die {
        Die { face: dice::roll(source, self.sides()), entered: false }
    }
}

impl DiceInput {
    /// The dice already `thrown`, and the rest that `request` takes, thrown from `source`.
    pub fn complete(request: &RollRequest, thrown: &[Die], source: &mut dyn Source) -> Self {
        let mut faces = thrown.to_vec();
        if faces.is_empty() && request.check().is_some() {
            faces.push(NextDie::D20.throw(source));
        }
        for next in NextDie::all(request, faces.first()).into_iter().skip(faces.len()) {
            faces.push(next.throw(source));
        }
        Self::Faces(faces)
    }

    /// A total that a player tells. The other side of a roll-off throws from `source`.
    pub fn entered_total(request: &RollRequest, total: i32, source: &mut dyn Source) -> Self {
        let is_opposed = matches!(request.kind, RequestKind::RollOff { .. });
        Self::Total { total, opposing: is_opposed.then(|| NextDie::OpposingD20.throw(source)) }
    }
}
