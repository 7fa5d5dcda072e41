//! What is slow to make and often wanted again.

use std::hash::Hash;
use std::sync::{Arc, LazyLock, Mutex};

use quick_cache::Weighter;
use quick_cache::unsync::Cache as Shelf;

use crate::lock;

const MOST_BYTES: u64 = 4 << 20;
/// Sets how many evicted keys are remembered, to tell which come back.
const USUAL_COUNT: usize = 2_000;

pub trait Bulky {
    /// The bytes that it holds on the heap.
    fn bytes(&self) -> usize;
}

impl Bulky for image::GrayImage {
    fn bytes(&self) -> usize {
        self.len()
    }
}

struct Scales;

impl<K, V: Bulky> Weighter<K, Arc<V>> for Scales {
    fn weight(&self, _: &K, value: &Arc<V>) -> u64 {
        (size_of::<(K, V)>() + value.bytes()) as u64
    }
}

/// Keeps the values that are most in demand.
pub struct Cache<K, V>(LazyLock<Mutex<Shelf<K, Arc<V>, Scales>>>);

impl<K: Eq + Hash, V: Bulky> Cache<K, V> {
    pub const fn new() -> Self {
        Self(LazyLock::new(|| Mutex::new(Shelf::with_weighter(USUAL_COUNT, MOST_BYTES, Scales))))
    }

    pub fn get(&self, key: K, make: impl FnOnce() -> V) -> Arc<V> {
        if let Some(value) = lock(&self.0).get(&key) {
            return Arc::clone(value);
        }
        let value = Arc::new(make());
        lock(&self.0).insert(key, Arc::clone(&value));
        value
    }
}
