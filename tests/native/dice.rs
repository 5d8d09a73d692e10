//! Fair dice, and reading dice as people type them.

use crate::support::file;
use serde_json::json;
use skillwright::{
    model::Document,
    rules::{
        breakdown::Breakdown,
        check::Outcome,
        damage::{Critical, Damage},
        dice::{Dice, DiceError, face, roll},
    },
};

/// The first word that `reaches` holds for, given that it holds from then on.
fn first_word(reaches: impl Fn(u32) -> bool) -> u64 {
    let (mut low, mut high) = (0, 1_u64 << 32);
    while low < high {
        let middle = low.midpoint(high);
        if reaches(middle as u32) { high = middle } else { low = middle + 1 }
    }
    low
}

#[test]
fn every_face_is_exactly_as_likely() {
    for sides in 2..=100 {
        let starts: Vec<_> = (1..=sides + 1)
            .map(|least| first_word(|word| face(word, sides).is_none_or(|face| face >= least)))
            .collect();
        assert_eq!(starts[0], 0);
        assert!(starts.windows(2).all(|pair| pair[1] - pair[0] == starts[1]), "d{sides}");
        assert!((1 << 32) - starts[sides as usize] <= sides as u64, "d{sides} rejects too much");
    }
}

#[test]
fn a_word_that_would_bias_the_die_is_drawn_again() {
    let mut words = [u32::MAX, u32::MAX - 15, u32::MAX - 16].into_iter();
    assert_eq!(roll(&mut || words.next().unwrap(), 20), 20);
    assert_eq!(words.next(), None);
}

#[test]
fn dice_are_read_as_people_write_them() {
    let cases = [
        ("1d8", "1d8"),
        ("2D6 + 1", "2d6+1"),
        ("d4", "1d4"),
        (" 3 d 10−2 ", "3d10−2"),
        ("50d100", "50d100"),
        ("1d8+1d6", "1d8+1d6"),
        ("1d8 + 1d6 + 2", "1d8+1d6+2"),
        ("1d6 + -1", "1d6−1"),
        ("(1d4 - 1)", "1d4−1"),
        ("2+1d6", "1d6+2"),
        ("1d6+1+1", "1d6+2"),
        ("1", "1"),
        ("1d6 – 1", "1d6−1"),
        ("d%", "1d100"),
        ("1d8 slashing", "1d8 slashing"),
        ("1d8, slashing", "1d8 slashing"),
        ("2d6 + 3 slashing damage.", "2d6+3 slashing damage"),
        ("2d6+3 [cold iron]", "2d6+3 cold iron"),
        ("1d4 (fire)", "1d4 fire"),
        ("1d8 slashing + 1d6 fire", "1d8 slashing +1d6 fire"),
        ("1d8+1d6 slashing, fire", "1d8+1d6 slashing, fire"),
        ("1d8 + 2 slashing plus 1d6 fire", "1d8 slashing +1d6+2 fire"),
        ("1d8 (cold-iron) - d4 - 1", "1d8 cold-iron −1d4−1"),
        ("1 damage", "1 damage"),
        ("２ｄ６＋１", "2d6+1"),
        ("5 - (d4 - 1)", "−1d4+6"),
        ("1d6 火", "1d6 火"),
        ("2d20kh1", "2d20kh1"),
        ("2d20KL + 5", "2d20kl1+5"),
        ("4d6dl1", "4d6kh3"),
        ("4d6dh", "4d6kl3"),
        ("4d6 Drop lowest", "4d6kh3"),
        ("2d20 kh + 5", "2d20kh1+5"),
        ("4d6 keep highest 3", "4d6kh3"),
        ("2d6k2", "2d6"),
        ("1d6x10", "1d6×10"),
        ("1d8 x 2", "1d8×2"),
        ("(2d6 + 1) * 3 - 1", "2d6×3+2"),
        ("2 × d4", "1d4×2"),
        ("4d6kh3x2", "4d6kh3×2"),
        ("2W6", "2d6"),
        ("/r 1d20+5", "1d20+5"),
        ("[[1d20+5]]", "1d20+5"),
        ("`!roll 1d8 # fire`", "1d8 fire"),
        ("1 wound", "1 wound"),
    ];
    for (typed, read) in cases {
        let dice: Dice = typed.parse().unwrap();
        assert_eq!((dice.to_string().as_str(), read.parse()), (read, Ok(dice)));
    }
}

#[test]
fn dice_that_are_unclear_or_too_many_are_refused() {
    use DiceError::*;
    let cases = [
        ("", Unreadable),
        ("lots", Unreadable),
        ("1 2d6", Unreadable),
        ("1d6+", Unreadable),
        ("2d20kh3", Keep),
        ("2d20dl2", Keep),
        ("1d6x0", Times),
        ("1d6x20x20", Unreadable),
        ("(1d6x20)x20", Times),
        ("1d6!", Instruction("explode")),
        ("4d6r1", Instruction("reroll")),
        ("5d10>7", Instruction("count successes")),
        ("1d6/2", Instruction("divide")),
        ("4dF", Instruction("Fate dice")),
        ("3#1d20", Instruction("repeat")),
        ("/gr 1d20", Instruction("/gr")),
        ("/gmroll 1d20 # trap", Instruction("/gmroll")),
        ("/r 6 # 4d6dl1", Instruction("repeat")),
        ("1d6 x 1.5", Instruction("fractions")),
        ("2d20kh1+5 vs 15", Instruction("compare")),
        ("(1d6", Unreadable),
        ("1d6)", Unreadable),
        ("1d8 + STR", Unreadable),
        ("2 d", Unreadable),
        ("1d8 slashing + STR", Unreadable),
        ("1d8 or 1d10 + 2", Label),
        ("1d8 slashing and then some more + 1d6 fire and brimstone", Label),
        ("1d8 slashing, 1d6 fire", Label),
        ("2d20 (advantage) + 3", Instruction("advantage")),
        ("1d8 minus one", Instruction("minus")),
        ("0d6", Count),
        ("99999999999d6", Count),
        ("30d6+21d4", Count),
        ("d1", Sides),
        ("d6+1000", Flat),
        ("-99999999999", Flat),
    ];
    for (typed, error) in cases {
        assert_eq!(typed.parse::<Dice>(), Err(error), "{typed}");
    }
}

const WITH_INSTRUCTIONS: [(&str, &str); 6] = [
    ("2d20 kh + 5", "kh"),
    ("4d6 dl", "dl"),
    ("3d6 explodes", "explodes"),
    ("1d20 disadv", "disadv"),
    ("4d6 drop-lowest", "drop"),
    ("2d6 fire + 1d6 (Rerolled)", "rerolled"),
];

#[test]
fn an_instruction_is_refused_as_it_is_typed() {
    for &(typed, word) in &WITH_INSTRUCTIONS[2..] {
        assert_eq!(typed.parse::<Dice>(), Err(DiceError::Instruction(word)), "{typed}");
        assert!(Dice::parse_free(typed).is_err(), "{typed}");
    }
}

#[test]
fn a_released_sheet_with_an_instruction_in_its_dice_still_opens() {
    for (saved, word) in WITH_INSTRUCTIONS {
        let weapon = json!({ "name": "Axe", "damage": saved });
        let character = json!({ "game": "arcade", "weapons": [weapon] });
        let released = json!({ "format": "skillwright", "version": 2, "characters": [character] });
        let rewritten = file(&file(&released.to_string()).write());
        let character = rewritten.documents().find_map(Document::character).unwrap();
        let dice = character.sheet.arcade().unwrap().weapons[0].damage.as_ref().unwrap();
        assert_eq!(dice.instruction(), Some(word));
        let problem = character.sheet.problems().remove(0).message;
        assert!(problem.starts_with(&format!("Axe has “{word}” in its dice")), "{problem}");
    }
}

#[test]
fn the_free_roller_takes_a_label_only_after_a_hash() {
    use DiceError::*;
    let read = |typed| Dice::parse_free(typed).map(|(dice, label)| format!("{dice}|{label}"));
    for (typed, expected) in [
        ("3d6 + 2", Ok("3d6+2|")),
        ("1d20+5 # stealth", Ok("1d20+5|stealth")),
        ("２ｄ６＃Keep watch #2", Ok("2d6|Keep watch #2")),
        ("2d20 kh + 5", Ok("2d20kh1+5|")),
        ("4d6dl1 # Strength", Ok("4d6kh3|Strength")),
        ("/roll [[1d20+5 # Stealth]]", Ok("1d20+5|Stealth")),
        ("1d8 fire + 2", Err(StrayWords("fire".into()))),
        ("1d20 + STR", Err(NotASum)),
        ("# stealth", Err(NotASum)),
        ("51d6", Err(Count)),
        ("1d6 # a label that goes on for far too many characters", Err(LongLabel)),
    ] {
        assert_eq!(read(typed), expected.map(str::to_owned), "{typed}");
    }
}

/// Every way that the dice of `typed` can fall, as totals.
fn all_totals(dice: &Damage) -> Vec<i32> {
    let sides = dice.dice_to_roll(Outcome::Total);
    let total_of = |mut number: i32| {
        let mut face = |sides| {
            let face = number % sides + 1;
            number /= sides;
            face
        };
        dice.roll(Outcome::Total, &mut face).unwrap().sum()
    };
    (0..sides.iter().product()).map(total_of).collect()
}

fn damage(typed: &str) -> Damage {
    Damage {
        dice: typed.parse().unwrap(),
        modifiers: Breakdown::default(),
        critical: Critical::Doubled,
    }
}

#[test]
fn the_range_and_the_average_are_those_of_every_way_that_the_dice_can_fall() {
    for typed in
        ["2d20kh1", "2d20kl1+5", "4d6dl1", "5d4kl2x3", "10 - 3d6kh2", "(1d6+1)x10 - 2d4kl1"]
    {
        let totals = all_totals(&damage(typed));
        let dice = damage(typed).dice;
        assert_eq!(
            dice.range(),
            (*totals.iter().min().unwrap(), *totals.iter().max().unwrap()),
            "{typed}"
        );
        let average = f64::from(totals.iter().sum::<i32>()) / totals.len() as f64;
        assert!((dice.average() - average).abs() < 1e-9, "{typed}");
    }
    let texts = ["2d20kh1", "4d6dl1", "1d6x10"].map(|typed| damage(typed).range_text());
    assert_eq!(
        texts,
        ["1 to 20, average 13.825", "3 to 18, average about 12.245", "10 to 60, average 35"]
    );
}

#[test]
fn a_result_says_which_dice_counted_and_which_had_which_label() {
    let mut faces = [1, 5, 3, 2].into_iter();
    let rolled = damage("3d8kh2 slashing + 1d6x2 fire")
        .roll(Outcome::Hit, &mut |_| faces.next().unwrap())
        .unwrap();
    assert_eq!(
        (rolled.arithmetic().as_str(), rolled.sum()),
        ("3d8kh2 (5 + 3, not 1) slashing + 1d6 (2) × 2 fire", 12)
    );
}
