//! Overwriting the last copies of erased rows.
//!
//! `secure_delete` zeroes a row where it is. But SQLite moves rows between pages and leaves the old bytes in each
//! page's unused space, and the write-ahead log keeps old pages whole. `VACUUM` would clear both, but would pause play.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

use sqlx::{AssertSqlSafe, query, query_scalar};

use super::{Result, Store, Transaction, location};

/// Pages to a transaction: few enough that a move waiting behind one is not noticeably late.
const BATCH: u32 = 32;
/// Play goes on meanwhile, and can give a page that is yet to be cleared the number of one that has been.
const SWEEPS: usize = 2;
/// In a larger file, of 128 GiB, other kinds of page could begin as a b-tree's does.
const MOST_PAGES: u32 = 1 << 25;

impl Store {
    /// Whether the files may still hold something that was erased.
    pub fn is_erasing(&self) -> bool {
        self.0.erasing.load(Relaxed)
    }

    /// `false` while a reader, such as a backup, keeps the write-ahead log from being emptied.
    pub async fn finish_erasure(&self) -> Result<bool> {
        let _one_at_a_time = self.0.sweeping.lock().await;
        if !self.is_erasing() {
            return Ok(true);
        }
        let count = query_scalar("SELECT unswept FROM erasures");
        let unswept: i64 = count.fetch_one(self.write_unsynced().await?.sql()).await?;
        if unswept > 0 {
            self.sweep().await?;
            let mut tx = self.write_unsynced().await?;
            query("UPDATE erasures SET unswept = unswept - ?")
                .bind(unswept)
                .execute(tx.sql())
                .await?;
            tx.commit().await?;
        }
        self.empty_log().await
    }

    async fn sweep(&self) -> Result<()> {
        let ask = query_scalar("SELECT sqlite_compileoption_used('ENABLE_DBPAGE_VTAB')");
        let has_pages: bool = ask.fetch_one(&self.0.readers).await?;
        if !has_pages {
            // The build did not read .cargo/config.toml.
            let _write_lock = self.0.write_lock.lock().await;
            query("VACUUM").execute(&self.0.writer).await?;
            return Ok(());
        }
        for _ in 0..SWEEPS {
            // The first page holds only the schema.
            let mut next = Some(2);
            while let Some(first) = next {
                let mut tx = self.write_unsynced().await?;
                next = tx.clear_unused_space(first).await?;
                tx.commit().await?;
            }
        }
        Ok(())
    }

    /// Returns whether it could.
    pub async fn empty_log(&self) -> Result<bool> {
        let _write_lock = self.0.write_lock.lock().await;
        let mut connection = self.0.writer.acquire().await?;
        // Moves wait behind this, so it waits only for the bot's own short reads. One statement cannot be cancelled halfway.
        let usual = location::BUSY_TIMEOUT.as_millis();
        let sql = format!(
            "PRAGMA busy_timeout = 20; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = {usual}"
        );
        let answers: Vec<i64> = query_scalar(AssertSqlSafe(sql))
            .fetch_all(&mut *connection)
            .await?;
        let is_blocked = answers.get(1) != Some(&0);
        let unswept: i64 = query_scalar("SELECT unswept FROM erasures")
            .fetch_one(&mut *connection)
            .await?;
        self.0.erasing.store(is_blocked || unswept > 0, Relaxed);
        Ok(!is_blocked)
    }
}

impl Transaction {
    pub(super) async fn note_erasure(&mut self) -> Result<()> {
        self.0.store.0.erasing.store(true, Relaxed);
        query("UPDATE erasures SET unswept = unswept + 1")
            .execute(self.sql())
            .await?;
        Ok(())
    }

    /// Clears a batch of pages. Returns the page after them, if there is one.
    async fn clear_unused_space(&mut self, first: u32) -> Result<Option<u32>> {
        let count: u32 = query_scalar("PRAGMA page_count")
            .fetch_one(self.sql())
            .await?;
        if count >= MOST_PAGES {
            return Ok(None);
        }
        let next = first + BATCH;
        for number in first..next.min(count + 1) {
            let read = query_scalar("SELECT data FROM sqlite_dbpage WHERE pgno = ?").bind(number);
            let mut page: Vec<u8> = read.fetch_one(self.sql()).await?;
            if let Some(unused) = unused_space(&page).and_then(|range| page.get_mut(range))
                && unused.iter().any(|&byte| byte != 0)
            {
                unused.fill(0);
                let write = query("UPDATE sqlite_dbpage SET data = ? WHERE pgno = ?")
                    .bind(page)
                    .bind(number);
                write.execute(self.sql()).await?;
            }
        }
        Ok((next <= count).then_some(next))
    }
}

/// Between a b-tree page's list of cells and the cells themselves: <https://sqlite.org/fileformat.html#b_tree_pages>.
/// Any other page begins with a page number, whose first byte is smaller than these.
fn unused_space(page: &[u8]) -> Option<Range<usize>> {
    let header = match page.first()? {
        2 | 5 => 12,
        10 | 13 => 8,
        _ => return None,
    };
    let number_at = |offset: usize| {
        Some(usize::from(u16::from_be_bytes(
            *page.get(offset..)?.first_chunk()?,
        )))
    };
    let cells = number_at(3)?;
    let cells_begin = number_at(5)?;
    Some(header + 2 * cells..cells_begin)
}
