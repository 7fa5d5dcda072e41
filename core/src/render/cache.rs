//! Painted images, kept because painting is far slower than copying.

use std::hash::Hash;
use std::sync::{Arc, LazyLock, Mutex};

use image::GrayImage;
use quick_cache::{Weighter, unsync};

use crate::lock;

const MOST_BYTES: u64 = 4 << 20;
/// Sizes the cache's record of evicted keys.
const ESTIMATED_ITEMS: usize = 2_000;

struct ByteWeighter;

impl<K> Weighter<K, Arc<GrayImage>> for ByteWeighter {
    fn weight(&self, _: &K, image: &Arc<GrayImage>) -> u64 {
        image.len() as u64
    }
}

/// Keeps the most used images, up to `MOST_BYTES`.
pub struct Cache<K>(LazyLock<Mutex<unsync::Cache<K, Arc<GrayImage>, ByteWeighter>>>);

impl<K: Eq + Hash> Cache<K> {
    pub const fn new() -> Self {
        Self(LazyLock::new(|| {
            Mutex::new(unsync::Cache::with_weighter(
                ESTIMATED_ITEMS,
                MOST_BYTES,
                ByteWeighter,
            ))
        }))
    }

    /// `paint` runs outside the lock, so that a miss does not hold up other threads.
    pub fn get(&self, key: K, paint: impl FnOnce() -> GrayImage) -> Arc<GrayImage> {
        if let Some(image) = lock(&self.0).get(&key) {
            return Arc::clone(image);
        }
        let image = Arc::new(paint());
        lock(&self.0).insert(key, Arc::clone(&image));
        image
    }
}
