//! Steps as GMs type and paste them.

use crate::support::{device::Device, scene::Scene, seeded};
use proptest::prelude::*;
use skillwright::{
    library::Library,
    model::Character,
    play::{Step, StepLine, Task},
    rules::{game::Game, names::Named},
};
use std::sync::Arc;

fn read(scene: &Scene, line: &str) -> String {
    let step = |StepLine { name, task, rollers, modifiers, note }| Step {
        id: "step".into(),
        name,
        task,
        rollers,
        modifiers,
        notes: note,
    };
    scene.vocabulary().read(line).map_or_else(|error| error.to_string(), |read| step(read).line())
}

#[test]
fn case_spacing_bullets_and_numbering_do_not_matter() {
    let scene = Scene::demo(Game::Atomic);
    for lead in [
        "",
        "- ",
        "• ",
        "  * ",
        "1. ",
        "12) ",
        "(3) ",
        "Step 4: ",
        "b) ",
        "- [ ] ",
        "5 - ",
        "2\t",
        "\u{feff}",
        "\u{f0b7}\t",
        "\u{f0b7} ",
        "o\t",
        "■ ",
        "☒ ",
        "a. ",
        "a.\t",
        "ii. ",
        "IV) ",
        "1.1 ",
        "2.3.1.\t",
    ] {
        for line in [
            "Calm the hounds: Nature or Social, Moderate",
            "Calm  the hounds :nature/SOCIAL   moderate.",
            "Calm the hounds\tNature or Social\tModerate",
            "**Calm the hounds** – Nature or Social check (Moderate)",
            "Calm the hounds (moderate Nature, Social)",
            "Calm the hounds：Ｎature or Social，Moderate\r",
        ] {
            assert_eq!(
                read(&scene, &[lead, line].concat()),
                "Calm the hounds: Nature or Social, Moderate",
                "{lead}{line}"
            );
        }
    }
}

#[test]
fn atomic_lines() {
    let scene = Scene::demo(Game::Atomic);
    for (typed, meant) in [
        ("Crack the vault: subterfuge 30", "Crack the vault: Subterfuge, Target 30"),
        ("Crack it: Subterfuge vs DC: ３０", "Crack it: Subterfuge, Target 30"),
        ("3 guards: Social - 20", "3 guards: Social, Target 20"),
        ("Act 2: the bridge: athletics hard", "Act 2: the bridge: Athletics, Hard"),
        ("Nature, easy", "Nature, Easy"),
        ("Sneak in: Subterfuge, Hard, everyone", "Sneak in: Subterfuge, Hard, everyone"),
        ("Sneak in: group Subterfuge vs +5", "Sneak in: Subterfuge vs +5, everyone"),
        ("Leap: Athletics, very hard 40", "Leap: Athletics, Fixed 40 (Very Hard)"),
        ("Leap: Athletics, fixed hard", "Leap: Athletics, Fixed 30 (Hard)"),
        ("Ponder: Scholar, no target", "Ponder: Scholar, no target"),
        ("Hide: Subterfuge vs +5", "Hide: Subterfuge vs +5"),
        ("Hide: Subterfuge roll-off against Cook −2", "Hide: Subterfuge vs Cook −2"),
        (
            "Hide: Subterfuge vs. captain’s perception",
            "Hide: Subterfuge vs Captain Rusk's Perception",
        ),
        (
            "Hide: Subterfuge vs Watchman 2 Perception",
            "Hide: Subterfuge vs Watchman 2's Perception",
        ),
        ("Hide: Subterfuge vs Cook", "“Cook” is no skill or difficulty that this table knows."),
        (
            "Hide: Subterfuge vs Hound",
            "Say what the other side rolls, like “vs Guard's Perception” or “vs +5”.",
        ),
        ("Leap: Athletics, Hard 31", "Give just one difficulty or number."),
        ("Leap: Athletics, fixed 31", "The fixed ladder has no step 31."),
        ("Leap: Athletics 1000", "A target is at most 999, and a bonus at most 200."),
        ("Leap: Athletics", "Add a difficulty, such as Moderate, or a number."),
        (
            "Leap: Athletics -5",
            "A number with a sign is no target. For a roll-off, put “vs” before it.",
        ),
        (
            "Calm: Nature and Social, medium",
            "One skill is rolled, so join two with “or”, or give each a step.",
        ),
        (
            "Hide: Subterfuge vs Watchman's Perception",
            "Nobody at the table is called “Watchman”. Add that NPC, or give a bonus, like “vs +5”.",
        ),
        (
            "Hide: Subterfuge vs Perception",
            "Say what the other side rolls, like “vs Guard's Perception” or “vs +5”.",
        ),
        ("Lie: Social vs Rusk's Social", "Lie: Social vs Captain Rusk's Social"),
        ("Leap: Hard", "Say what to roll."),
        ("Leap: Jumping, Hard", "“Jumping” is no skill or difficulty that this table knows."),
        ("Leap: Athletics, Nature, Social, Hard", "A check takes at most two skills."),
        ("They meet the baron", "Write a name, a colon, and then what to roll and how hard it is."),
    ] {
        assert_eq!(read(&scene, typed), meant);
    }
}

#[test]
fn arcade_lines() {
    let scene = Scene::demo(Game::Arcade);
    for (typed, meant) in [
        ("Slip past: Dexterity + Stealth, DC 15", "Slip past: Dexterity, Stealth, DC 15"),
        ("slip past: dex(stealth)dc15", "slip past: Dexterity, Stealth, DC 15"),
        ("Palm it: sleight of hand, very hard", "Palm it: Dexterity, Sleight of Hand, DC 25"),
        (
            "Forge: Str + Int, Professional (smith) or Brawn, Hard 20",
            "Forge: Strength and Intelligence, Professional (smith) or Brawn, DC 20",
        ),
        ("Charm: Charisma vs 12", "Charm: Charisma, DC 12"),
        ("Hide: Stealth vs +4", "Arcade has no roll-off, so give a DC."),
        ("Hide: Stealth, Easy 12", "Give just one difficulty or number."),
        (
            "Climb: Strength or Dexterity + Athletics, DC 15",
            "Two attributes are added, so join them with “+”, or keep one.",
        ),
        ("Work: Professional 15", "Professional needs its subtype, like “Professional (…)”."),
        ("Hide: Stealth vs The Sexton", "Arcade has no roll-off, so give a DC."),
        ("Lift: Str, Dex, Con 10", "A check takes at most two attributes."),
    ] {
        assert_eq!(read(&scene, typed), meant);
    }
}

#[test]
fn the_demos_read_back_as_they_are_written() {
    for &game in Game::ALL {
        let scene = Scene::demo(game);
        for step in &scene.table().challenges[0].steps {
            assert_eq!(
                scene.vocabulary().read(&step.line()),
                Ok(StepLine {
                    name: step.name.clone(),
                    task: step.task.clone(),
                    rollers: step.rollers,
                    modifiers: step.modifiers.clone(),
                    note: String::new(),
                })
            );
        }
    }
}

#[test]
fn a_step_keeps_its_identity_through_edits_and_an_unread_line_is_kept() {
    let scene = Scene::demo(Game::Atomic);
    let steps = |text, held: &[Step], earlier: &[Step]| {
        scene.vocabulary().steps(text, held, earlier, &"new".into())
    };
    let first = steps("A: Nature 5\n\nB: Social 5\nC: Socail 5", &[], &[]);
    assert_eq!(first[2].task, Task::Unread { line: "C: Socail 5".into() });
    let cut = steps("B: Social 5", &first, &first);
    for (text, held, origins) in [
        ("C: Socail 5\nB: Social 9\nA: Nature 5", &first, vec![Some(2), Some(1), Some(0)]),
        ("A: Nature 5\nB: Social 5\nC: Social 5", &first, vec![Some(0), Some(1), Some(2)]),
        ("B: Social 5\nA: Nature 5\nD: Nature 5", &cut, vec![Some(1), Some(0), None]),
        ("X: Nature 5\nY: Social 5\nZ: Social 5", &first, vec![None, None, None]),
    ] {
        let origin = |step: &Step| first.iter().position(|old| old.id == step.id);
        assert_eq!(
            steps(text, held, &first).iter().map(origin).collect::<Vec<_>>(),
            origins,
            "{text}"
        );
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_is_typed_is_saved_and_stays_as_it_was(lines in prop::collection::vec("(\\PC{0,9}|[-:(\\t] ?|[0-9]{1,12}|Step|Nature |vs |Hard){0,7}", 0..5)) {
        let mut scene = Scene::in_challenge();
        let steps = scene.prepare(&lines.join("\n"));
        scene.reload();
        prop_assert_eq!(&scene.table().challenges[0].steps, &steps);
    }
}

#[test]
fn a_line_that_names_a_stranger_says_so_and_is_read_once_they_come() {
    let mut gm = Device::default().open();
    let id = gm.create_demo(Game::Atomic).unwrap();
    let line = "Hide: Subterfuge vs Sentry's Perception";
    assert!(
        read(&Scene::demo(Game::Atomic), line)
            .starts_with("Nobody at the table is called “Sentry”")
    );
    gm.edit_table(&id, |table| {
        Arc::make_mut(&mut table.challenges[0]).steps[0].task =
            Task::Unread { line: line.to_owned() }
    })
    .unwrap();
    let first = |gm: &Library| gm.table(&id).unwrap().challenges[0].steps[0].clone();
    assert!(!first(&gm).is_read());
    gm.edit_table(&id, |table| {
        let sentry = Character { name: "Sentry".to_owned(), ..Character::npc(&table.settings) };
        table.add_npcs(&sentry, 1, &"sentry".into());
    })
    .unwrap();
    assert!(first(&gm).is_read());
    assert_eq!(first(&gm).name, "Hide");
}

#[test]
fn lines_from_word_processors_and_markdown_are_read() {
    let scene = Scene::demo(Game::Atomic);
    for (pasted, clean) in [
        ("*Leap*: Athletics 15", "Leap: Athletics 15"),
        ("* _Leap_ - Athletics 15", "Leap: Athletics 15"),
        ("| Climb | Athletics | 15 |", "Climb: Athletics 15"),
        ("| 2 | Climb | Athletics | 15 |", "Climb: Athletics 15"),
        ("Hop - Athletics 15", "Hop: Athletics 15"),
        ("Leap: Athletics Hard 30", "Leap: Athletics fixed 30"),
        ("Leap: Athletics ﬁxed 30", "Leap: Athletics fixed 30"),
        ("Leap: Athletics 15 (the roof is wet)", "Leap: Athletics 15"),
        ("Leap (Athletics 15) (wet)", "Leap: Athletics 15"),
    ] {
        assert!(scene.vocabulary().read(clean).is_ok());
        assert_eq!(read(&scene, pasted), read(&scene, clean), "{pasted}");
    }
    assert!(read(&scene, "T. Rex: Athletics 15").starts_with("T. Rex:"));
}

#[test]
fn a_steps_bracket_is_its_note_and_its_modifier_ends_with_it() {
    let mut scene = Scene::in_challenge();
    let steps = scene
        .prepare("|---|:--|\nLeap: Athletics 15, Major penalty (wet roof)\nLand: Athletics 15");
    assert_eq!((steps.len(), steps[0].notes.as_str()), (2, "wet roof"));
    assert!(steps[0].line().ends_with(", Major penalty"));
    scene.call_step(1);
    let (plain, tier) = (scene.bonus("mara"), crate::support::mara().tier());
    scene.call_step(0);
    assert_eq!(scene.bonus("mara"), plain - 2 * tier);
    scene.call_step(1);
    assert_eq!(scene.bonus("mara"), plain);
}
