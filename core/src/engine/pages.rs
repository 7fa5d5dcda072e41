//! Memory for a large table.

use std::ops::Deref;
use std::sync::atomic::AtomicU64;

use memmap2::MmapMut;

/// Words that start as zero, in huge pages where the system has them.
pub struct Words(MmapMut);

impl Words {
    pub fn zeroed(count: usize) -> Self {
        let map = MmapMut::map_anon(count * size_of::<AtomicU64>())
            .expect("there is memory for the table");
        // Without them, a look-up in a large table first waits for its address to be translated.
        #[cfg(target_os = "linux")]
        map.advise(memmap2::Advice::HugePage).ok();
        Self(map)
    }
}

impl Deref for Words {
    type Target = [AtomicU64];

    #[inline(always)]
    #[allow(
        unsafe_code,
        reason = "huge pages take up to a third off a long solve: see docs/engine.md"
    )]
    fn deref(&self) -> &[AtomicU64] {
        // SAFETY: the map is page-aligned, initialised, writable and ours alone, and is reached only as atomics.
        unsafe {
            std::slice::from_raw_parts(
                self.0.as_ptr().cast(),
                self.0.len() / size_of::<AtomicU64>(),
            )
        }
    }
}
