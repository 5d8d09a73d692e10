//! Seeded random choices, and words that are used only once.

pub struct Random {
    state: u64,
    last_number: i32,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self { state: seed, last_number: 100 }
    }

    /// A number from 0 up to `limit`, by SplitMix64.
    pub fn below(&mut self, limit: usize) -> usize {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % limit.max(1) as u64) as usize
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub fn pick<T>(&mut self, options: impl IntoIterator<Item = T>) -> Option<T> {
        let options: Vec<_> = options.into_iter().collect();
        let index = self.below(options.len());
        options.into_iter().nth(index)
    }

    pub fn unique_number(&mut self) -> i32 {
        self.last_number += 1;
        self.last_number
    }

    /// Such as "#123".
    pub fn unique_word(&mut self) -> String {
        format!("#{}", self.unique_number())
    }
}
