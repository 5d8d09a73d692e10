//! Items and levels that a GM gives.

use crate::support::{character, table};
use skillwright::{
    format::link::Link,
    model::{Gift, GiftContent, KitItem},
    rules::game::{Game, Settings},
};

fn received(name: &str, present: GiftContent) -> Vec<String> {
    let before = character(name);
    let gift = Gift {
        id: "gift".into(),
        table: table().reference(),
        game: before.sheet.game(),
        to: None,
        present,
    };
    let Link::Gift(gift) = Link::read(&Link::Gift(gift).token()).unwrap() else {
        panic!("no gift")
    };
    let mut after = before.clone();
    after.accept(&gift);
    after.accept(&gift);
    before
        .facts()
        .changes_to(&after.facts())
        .into_iter()
        .map(|change| format!("{}: {}", change.label, change.after))
        .collect()
}

fn item(game: Game, subject: &str) -> GiftContent {
    let blanks = GiftContent::blanks(&Settings::new(game), &[character("Tamsin").actor()]);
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
        ("Wren", GiftContent::Item(KitItem::new("gold", 30)), "Counter: Gold: 44"),
        ("Wren", GiftContent::Item(KitItem::new("Rope", 2)), "Inventory: Rope: 2"),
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
