//! Each game in a minute, and its jargon.

use crate::rules::{game::Game, names::named};

pub(super) const GOAL: (&str, &str) = (
    "A challenge's goal",
    "An optional rule of ours: so many successes before so many failures. Each step counts once. The first result decides it, unless everyone rolls: then it passes if at least half do. A tied roll-off is rolled again, and running out of steps is a loss.",
);

/// Headings and what they say.
pub fn how_to_play(game: Game) -> &'static [(&'static str, &'static str)] {
    match game {
        Game::Atomic => &[
            (
                "Say what you do",
                "The GM names a skill, sometimes a choice of two, and how hard it is: Easy, Moderate or Hard.",
            ),
            (
                "Tap the target, then the bonus",
                "You roll a d20 and add that bonus. Meet or beat the target to succeed. The percentage is your exact chance.",
            ),
            (
                "You get one chance",
                "A failure stands until the situation changes or you train the skill. Name the attempt, and the app remembers.",
            ),
            (
                "20s and 1s make stories",
                "A 20 that succeeds earns something extra. A 1 always fails, with a twist.",
            ),
            (
                "Help can hurt",
                "One friend can help by rolling first. If they pass, add their Tier to your roll. If they fail, subtract it.",
            ),
            (
                "In a fight, take turns",
                "Everyone rolls Reaction for turn order, highest first. On your turn you get an Action, a Move and a Free Action.",
            ),
            (
                "Attack from the Battle tab",
                "Pick a Basic Attack or a Power, and roll it. Reach the target's Defense and you deal the damage shown. Most Powers then need to recharge.",
            ),
            (
                "Watch your Hit Points",
                "Tap Hurt when you are hit. At 0 you are unconscious, and below that you are dying until someone heals you.",
            ),
        ],
        Game::Arcade => &[
            (
                "Say what you do",
                "The Narrator sets a DC, names one or two attributes, and says which skills apply.",
            ),
            (
                "Tap the DC, then the bonus",
                "You roll a d20, and add your attributes and your best skill. Meet or beat the DC to succeed.",
            ),
            (
                "Attributes come in twos",
                "A roll adds two attributes, or one attribute twice. Tap a skill's name to choose them.",
            ),
            (
                "In a fight, attack from the Battle tab",
                "The Narrator says whose turn it is. Pick a weapon or a spell and roll it. Reach the target's defence to deal its damage. A 20 always hits and doubles the dice, and a 1 always misses.",
            ),
            (
                "Watch your health and mana",
                "Tap Hurt when you are hit. At 0 you are Down. A spell that costs mana spends it as you roll.",
            ),
            (
                "Any skill is possible",
                "The skills in the book are examples. You can make up your own, if your Narrator agrees.",
            ),
        ],
    }
}

named! {
    GlossaryEntry {
        Tier, Passive = "Passive score", Trait, Style, Primary = "Primary and Secondary",
        SkillPoints = "Skill Points", Dc = "DC", Defence, General = "General skill",
        Threshold = "Critical threshold",
        EvenFoe = "An even foe",
        Goal,
    }
}

impl GlossaryEntry {
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Tier => {
                "Your rough rank: 1 at levels 1 to 4, 2 at levels 5 to 8, and so on. Many bonuses, and aid, grow with it."
            }
            Self::Passive => {
                "What you notice or manage without trying: your bonus + 10, with no roll."
            }
            Self::Trait => {
                "Body, Mind and Spirit are your raw talent. Every 3 points in a Trait add +1 to its skills."
            }
            Self::Style => {
                "What you lean on in a fight: attack, defense, or neither, which makes all your skills better."
            }
            Self::Primary => {
                "Your two best skills. Primary adds 10 + Tier, and Secondary adds 5 + Tier."
            }
            Self::SkillPoints => {
                "You get 2 a level. Each buys +1 in a skill, or a language. No skill may hold more than your level."
            }
            Self::Dc => {
                "Difficulty class: the total that you must reach. 10 is easy, 15 moderate and 20 hard."
            }
            Self::Defence => {
                "The total that an attack must reach to hit. Ask your Narrator, or leave it empty and say your total."
            }
            Self::Goal => GOAL.1,
            Self::EvenFoe => {
                "What we measure attacks against: a Neutral Specialist of your own level, with the average of its three Defenses."
            }
            Self::General => "A skill so broad that the Narrator charges 2 points for each +1.",
            Self::Threshold => {
                "The lowest die that makes an attack a critical hit. It is 20 unless a feat lowers it."
            }
        }
    }
}
