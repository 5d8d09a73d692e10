//! Sorting that is compiled once: each typed sort would add kilobytes to the download.

use std::cmp::Reverse;

/// `items` from the greatest score to the least. Equals keep their order.
pub fn best_first<T>(items: Vec<T>, score: impl Fn(&T) -> i64) -> Vec<T> {
    let order = ranking(items.iter().map(score).collect());
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    order.into_iter().filter_map(|(_, index)| items[index].take()).collect()
}

fn ranking(scores: Vec<i64>) -> Vec<(Reverse<i64>, usize)> {
    let mut order: Vec<_> = scores.into_iter().map(Reverse).zip(0..).collect();
    order.sort_unstable();
    order
}
