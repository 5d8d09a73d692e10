use skillwright::rules::dice::{face, roll};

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
fn every_face_has_exactly_as_many_words() {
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
