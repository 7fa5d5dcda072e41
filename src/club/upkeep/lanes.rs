use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Mutex;

use crate::lock;

/// Keeps to one worker for each key, without losing a call that comes while it works.
pub struct Lanes<K>(Mutex<HashMap<K, bool>>);

impl<K> Default for Lanes<K> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash> Lanes<K> {
    /// Whether the caller is now the worker. If not, the one at work is asked to go round again.
    pub fn enter(&self, key: K) -> bool {
        !*lock(&self.0).entry(key).and_modify(|again| *again = true).or_insert(false)
    }

    /// Whether the worker must go round again. If not, the lane is free.
    pub fn again(&self, key: K) -> bool {
        let mut lanes = lock(&self.0);
        let again = lanes.remove(&key) == Some(true);
        if again {
            lanes.insert(key, false);
        }
        again
    }

    pub fn leave(&self, key: &K) {
        lock(&self.0).remove(key);
    }
}
