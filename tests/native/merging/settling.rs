//! The end of a run: everything arrives and every question is answered. Then all must agree.

use super::{
    exchange::{self, Choices, Parcel},
    live,
    values::{self, COINS, HEALTH, MANA, Values},
    world::{DEVICES, GMS, PHONES, World},
};
use skillwright::{
    live::joining,
    model::{Character, Document, GiftContent},
    rules::health::Pool,
};

pub fn settle_and_check(world: &mut World) {
    world.network.unreliability = 0;
    world.network.restart_relay();
    for device in DEVICES {
        world.tab(device).device.quota.set(None);
    }
    for (gm, phone) in GMS.into_iter().zip(PHONES) {
        play_live_until_both_agree(world, gm, phone);
    }

    world.story.push("everything arrives".to_owned());
    for (index, parcel) in world.parcels.clone().iter().enumerate() {
        let fitting = DEVICES.into_iter().filter(|&device| parcel.can_start(device));
        let device = world.random.pick(fitting).unwrap();
        world.story.push(format!("  {device} opens {index}"));
        exchange::open(world, device, parcel, Choices::Default).unwrap();
        world.check();
    }
    check_no_edit_is_lost(world);

    world.story.push("one copy of each is kept".to_owned());
    for device in DEVICES {
        merge_other_versions(world, device);
    }
    exchange_all_round(world);
    play_live_until_both_agree(world, GMS[0], PHONES[0]);
    exchange_all_round(world);
    check_all_agree(world);
    check_each_counts_once(world);
}

fn shared_with_gm(mut values: Values) -> Values {
    values.retain(|field, _| field.is_shared_with_gm());
    values
}

fn assert_same(one: &Values, other: &Values, what: &str) {
    for field in one.keys().chain(other.keys()) {
        assert_eq!(one.get(field), other.get(field), "{what} differ in {field:?}");
    }
}

fn play_live_until_both_agree(world: &mut World, gm: usize, phone: usize) {
    for each in PHONES {
        let id = world.hero.clone();
        // A phone that was never invited has no table to leave.
        _ = joining::leave(&mut world.tab(each).library, &id);
    }
    // A device that was turned away must close its connection before it can ask again.
    world.network.settle();
    live::seat_at(world, gm, phone);
    for _ in 0..3 {
        world.network.settle();
        world.check();
        while live::answer_a_question(world, phone).is_some() {}
        live::take_the_newer_sheet(world, phone);
        while live::accept_a_gift(world, phone).is_some() {}
    }
    world.network.settle();
    world.check();
    let [at_table, own] = [gm, phone].map(|device| shared_with_gm(world.values(device)));
    assert_same(&at_table, &own, "the live table and the phone");
    assert!(world.network.waiting_merge(phone).is_none());
}

fn check_no_edit_is_lost(world: &World) {
    let held: Vec<_> = DEVICES.into_iter().flat_map(|device| world.words(device)).collect();
    for (word, field) in world.ledger.standing_words() {
        assert!(held.contains(&word), "{word} of {field:?} is on no device");
    }
}

/// Each is deleted and then opened as a file, with the choice of just one copy.
fn merge_other_versions(world: &mut World, device: usize) {
    let place = world.tab(device).place.clone();
    let mut others = world.versions(device);
    others.retain(|version| version.place() != place);
    for other in &others {
        world.tab(device).library.delete(&other.place()).unwrap();
    }
    for other in others {
        open_as_one_copy(world, device, other);
    }
    merge_second_seats(world, device);
}

fn merge_second_seats(world: &mut World, device: usize) {
    let Document::Table(table) = world.document(device) else { return };
    let others = world.second_seats(&table);
    for other in &others {
        world.tab(device).library.unseat(&table.id, &other.id).unwrap();
    }
    for other in others {
        open_as_one_copy(world, device, Document::Character(other));
    }
}

fn open_as_one_copy(world: &mut World, device: usize, document: Document) {
    exchange::open(world, device, &Parcel::file(document), Choices::OneCopy).unwrap();
}

/// From each device to the next and back, so that the last word on each part reaches them all.
fn exchange_all_round(world: &mut World) {
    for (from, to) in [(0, 1), (1, 2), (2, 3), (3, 2), (2, 1), (1, 0)] {
        world.story.push(format!("  {from} sends to {to}"));
        let document = match GMS.contains(&to) {
            true => world.document(from),
            false => Document::Character(world.sheet(from)),
        };
        open_as_one_copy(world, to, document);
        merge_second_seats(world, to);
        world.ledger.observe(to, &world.values(to));
    }
    for device in DEVICES {
        world.forget_progress(device);
    }
}

/// An Arcade build may have neither, and someone may choose to keep that build.
fn pools(hero: &Character) -> [(&'static str, Option<Pool>); 2] {
    [(HEALTH, hero.sheet.health()), (MANA, hero.sheet.mana())]
}

fn check_all_agree(world: &World) {
    let [laptop, tablet, phone, second_phone] = DEVICES.map(|device| world.values(device));
    assert_same(&laptop, &tablet, "the GM's devices");
    assert_same(&phone, &second_phone, "the phones");
    let hero = world.sheet(PHONES[0]);
    let is_shown = |group: &str| pools(&hero).iter().all(|it| it.0 != group || it.1.is_some());
    for (field, expected) in world.ledger.expected().filter(|it| is_shown(&it.0.group)) {
        let values = if field.is_heros() { &phone } else { &laptop };
        assert_eq!(values.get(field), expected, "{field:?}");
    }
    assert_same(&shared_with_gm(laptop), &shared_with_gm(phone), "the table and the phone");
}

fn check_each_counts_once(world: &World) {
    let table = world.network.tabs[GMS[0]].table();
    let given = table.gifts().filter_map(|gift| match &gift.content {
        GiftContent::Item(item) if values::is_gift(&item.name) => Some((item.name.clone(), 1)),
        _ => None,
    });
    let mut given: Vec<_> = given.collect();
    given.sort();
    for device in DEVICES {
        let hero = world.sheet(device);
        for (name, pool) in pools(&hero) {
            let Some(pool) = pool else { continue };
            let amounts = world.ledger.amounts(name);
            assert_eq!(pool.max - pool.now, amounts.iter().sum::<i32>(), "{name}: {amounts:?}");
        }
        if let Some(coins) = hero.kit.inventory.iter().find(|item| item.name == "Coins") {
            let amounts = world.ledger.amounts(COINS);
            assert_eq!(coins.quantity, amounts.iter().sum::<i32>(), "coins: {amounts:?}");
        }
        let gifts = hero.kit.inventory.iter().filter(|item| values::is_gift(&item.name));
        let mut received: Vec<_> = gifts.map(|item| (item.name.clone(), item.quantity)).collect();
        received.sort();
        assert_eq!(received, given, "on device {device}");
    }
}
