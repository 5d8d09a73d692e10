//! Ranking by insertion. That is quick up to our limits, and each typed sort would add kilobytes
//! to the download.

/// `items` from the greatest score to the least. Equals keep their order.
pub fn best_first<T>(items: Vec<T>, score: impl Fn(&T) -> i64) -> Vec<T> {
    let (mut ranked, mut scores) = (Vec::new(), Vec::new());
    for item in items {
        ranked.insert(place(&mut scores, score(&item)), item);
    }
    ranked
}

fn place(scores: &mut Vec<i64>, score: i64) -> usize {
    let index = scores.partition_point(|other| *other >= score);
    scores.insert(index, score);
    index
}
