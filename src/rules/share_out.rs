//! Spending points in proportion to how much each thing matters.

/// One thing to spend on.
pub struct Want {
    pub held: i32,
    /// 0 for what gets points only once all else is full.
    pub weight: i32,
    pub most: i32,
    pub cost: i32,
}

/// Raises `wants` one step at a time, each time the one that is furthest behind its share, until
/// `points` can buy no more.
pub fn share_out(mut points: i32, wants: &mut [Want]) {
    loop {
        let open = wants.iter_mut().filter(|want| want.held < want.most && want.cost <= points);
        let behind = |want: &&mut Want| match want.weight {
            0 => (true, want.held),
            weight => (false, (2 * want.held + 1) * 1_000 / weight),
        };
        let Some(next) = open.min_by_key(behind) else { return };
        next.held += 1;
        points -= next.cost;
    }
}
