//! Spending points in proportion to how much each score matters.

/// A score to spend points on, such as a Trait or a skill.
pub struct Allocation {
    pub score: i32,
    /// With 0, it gets points only once the others can take no more.
    pub weight: i32,
    pub cap: i32,
    /// The points that each +1 costs.
    pub cost: i32,
}

impl Allocation {
    /// The lowest is raised next, and of equals the weightier. This is the Sainte-Laguë method of
    /// sharing out seats.
    fn priority(&self) -> (bool, i32, i32) {
        match self.weight {
            0 => (true, self.score, 0),
            weight => (false, (2 * self.score + 1) * 1_000 / weight, -weight),
        }
    }
}

/// Raises whichever score is furthest behind its share, until `points` can buy no more.
pub fn allocate(mut points: i32, allocations: &mut [Allocation]) {
    loop {
        let affordable =
            allocations.iter_mut().filter(|each| each.score < each.cap && each.cost <= points);
        let Some(next) = affordable.min_by_key(|each| each.priority()) else { return };
        next.score += 1;
        points -= next.cost;
    }
}
