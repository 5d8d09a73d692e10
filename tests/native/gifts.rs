//! Items and levels that a GM gives.

use crate::support::{character, refs, table, tamsin, ysolde};
use skillwright::{
    format::link::Link,
    model::{Character, Gift, GiftContent, KitItem},
    rules::{
        arcade::{self, Call, Feat, Grip, Skill},
        game::{Game, Settings, Sheet},
        id::Listed,
    },
};

/// `before` once the link to a gift has been opened and accepted twice.
fn given(before: &Character, present: GiftContent) -> Character {
    let gift = Gift {
        id: "gift".into(),
        table: table().reference(),
        game: before.sheet.game(),
        to: None,
        content: present,
    };
    let Link::Gift(gift) = Link::read(&Link::Gift(gift).token()).unwrap() else {
        panic!("no gift")
    };
    let mut after = before.clone();
    after.accept(&gift);
    after.accept(&gift);
    after
}

fn received(name: &str, present: GiftContent) -> Vec<String> {
    let before = character(name);
    let after = given(&before, present);
    before
        .facts()
        .changes_to(&after.facts())
        .into_iter()
        .map(|change| format!("{}: {}", change.label, change.after))
        .collect()
}

fn item(game: Game, subject: &str) -> GiftContent {
    let mut tamsin = tamsin();
    tamsin.skills.push(Skill::titled("Computer Hacking"));
    let party = [Character { sheet: Sheet::Arcade(tamsin), ..character("Tamsin") }.actor()];
    let blanks = GiftContent::blanks(&Settings::new(game), &party);
    blanks.into_iter().find(|(_, name)| name == subject).unwrap().0.filled(
        "Charm",
        2,
        String::new(),
    )
}

#[test]
fn a_gift_arrives_whole_and_is_taken_once() {
    for (name, present, change) in [
        ("Wren", GiftContent::Levels(1), "Level: 7"),
        ("Wren", GiftContent::Item(KitItem::new("gold", 30)), "Gear: Gold: 44"),
        ("Wren", GiftContent::Item(KitItem::new("Rope", 2)), "Gear: Rope: 2"),
        ("Wren", item(Game::Atomic, "Speed"), "Charm (Item): +2 to Speed"),
        (
            "Tamsin",
            item(Game::Arcade, "Professional (trapper)"),
            "Charm: +2 to Professional (trapper)",
        ),
        ("Tamsin", GiftContent::Budget(18), "Point budget: 18"),
    ] {
        assert_eq!(received(name, present), [change]);
    }
}

fn call_for(skill: &str) -> Call {
    Call { attributes: refs(&["Strength"]), skills: refs(&[skill]), dc: None }
}

#[test]
fn a_bonus_to_a_skill_with_no_points_in_it_counts_and_costs_nothing() {
    let ysolde = given(&character("Ysolde"), item(Game::Arcade, "Computer Hacking"));
    let sheet = ysolde.sheet.arcade().unwrap();
    let totals =
        ["Computer Hacking", "Stealth"].map(|skill| sheet.check(&call_for(skill)).terms.total());
    assert_eq!(totals, [6, 4]);

    let added = sheet.skills.last().unwrap();
    assert_eq!((added.title().as_str(), sheet.spent().total()), ("Computer Hacking", 14));
    assert_eq!(sheet.effect_of(&sheet.feats[0]), "+2 to Computer Hacking");
}

#[test]
fn a_feat_counts_for_a_skill_that_is_not_on_the_sheet() {
    let mut sheet = ysolde();
    sheet.add_weapon("longsword");
    let totals = |sheet: &arcade::Sheet| {
        let attack = sheet.weapon_attack(sheet.weapons.last().unwrap(), Grip::Wielded, None);
        [sheet.check(&call_for("Hacking")).terms.total(), attack.terms.total()]
    };
    let before = totals(&sheet);
    let skills = vec!["hacking".into(), "blades".into()];
    sheet.add_feat(Feat { amount: 2, skills, ..Feat::new_item("Charm") });
    assert_eq!(totals(&sheet), before.map(|total| total + 2));
}
