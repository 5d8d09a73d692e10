//! Two devices that keep in step by swapping backups, week after week.

use crate::support::{
    device::{Device, backup_from, edit_sheet, preview, receive, receive_unasked, two_with_wren},
    scene::Scene,
};
use skillwright::library::Library;

fn levels(library: &Library) -> Vec<i32> {
    let mut levels: Vec<_> =
        library.characters().iter().map(|it| it.sheet.atomic().unwrap().level).collect();
    levels.sort_unstable();
    levels
}

#[test]
fn a_conflict_makes_one_more_copy_and_is_then_not_asked_again() {
    let (mut phone, mut tablet) = two_with_wren();
    edit_sheet(&mut phone, "wren", |sheet| sheet.level = 7);
    edit_sheet(&mut tablet, "wren", |sheet| sheet.level = 8);
    receive(&mut phone, backup_from(&mut tablet));
    for level in 9..13 {
        receive_unasked(&mut tablet, backup_from(&mut phone));
        edit_sheet(&mut tablet, "wren", |sheet| sheet.level = level);
        receive_unasked(&mut phone, backup_from(&mut tablet));
        assert_eq!([levels(&phone), levels(&tablet)], [[7, level]; 2]);
    }
}

#[test]
fn both_logs_keep_their_length_and_hold_the_latest_rolls() {
    let mut tablet = Scene::on_sheet("mara");
    let mut laptop = Device::default().open();
    for _ in 0..4 {
        for _ in 0..60 {
            tablet.roll("mara", 10);
        }
        let rolled = tablet.rolls();
        let from_laptop = preview(&mut tablet.library, backup_from(&mut laptop));
        tablet.library.import(&from_laptop).unwrap();
        receive_unasked(&mut laptop, backup_from(&mut tablet.library));
        assert_eq!(
            [tablet.rolls(), laptop.play_log(&tablet.place).rolls],
            [rolled.clone(), rolled]
        );
    }
}
