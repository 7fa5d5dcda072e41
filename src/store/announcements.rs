//! Each channel's queue of posts that belong to no game.

use sqlx::{Row, query, query_scalar};

use super::columns::{Columns, to_json};
use super::{Access, Db, Result, Transaction, Work};
use crate::model::{Announcement, ChannelId, Home, JobId, QueuedAnnouncement, Time};

impl<C: Access> Db<C> {
    pub async fn next_announcement(&mut self, channel: ChannelId) -> Result<Option<QueuedAnnouncement>> {
        let find = query("SELECT * FROM announcements WHERE channel_id = ? ORDER BY id LIMIT 1").bind(channel);
        let Some(row) = find.fetch_optional(self.sql()).await? else { return Ok(None) };
        Ok(Some(QueuedAnnouncement {
            id: row.try_get("id")?,
            home: row.try_get("server_id")?,
            channel,
            announcement: row.json("task")?,
            queued_at: row.try_get("queued_at")?,
            nonce: row.try_get("nonce")?,
        }))
    }

    pub async fn last_announcement(&mut self) -> Result<JobId> {
        Ok(query_scalar("SELECT coalesce(max(id), 0) FROM announcements").fetch_one(self.sql()).await?)
    }

    pub async fn channels_with_announcements(&mut self, home: Home) -> Result<Vec<ChannelId>> {
        let sql = "SELECT DISTINCT channel_id FROM announcements WHERE server_id = ?";
        Ok(query_scalar(sql).bind(home).fetch_all(self.sql()).await?)
    }
}

impl Transaction {
    pub async fn queue_announcement(
        &mut self,
        home: Home,
        channel: ChannelId,
        announcement: Announcement,
        now: Time,
    ) -> Result<()> {
        let task = to_json(&announcement);
        if let Announcement::Refresh(_) = announcement {
            // One edit is enough for many changes. The first in the queue may be under way, so it stays.
            let sql = "DELETE FROM announcements WHERE task = ?1 AND id > (SELECT min(id) FROM announcements WHERE channel_id = ?2)";
            query(sql).bind(&task).bind(channel).execute(self.sql()).await?;
        }
        let insert = query("INSERT INTO announcements (server_id, channel_id, task, queued_at) VALUES (?, ?, ?, ?)");
        insert.bind(home).bind(channel).bind(task).bind(now).execute(self.sql()).await?;
        self.announce(Work::Announcements(channel));
        Ok(())
    }

    pub async fn finish_announcement(&mut self, id: JobId) -> Result<()> {
        query("DELETE FROM announcements WHERE id = ?").bind(id).execute(self.sql()).await?;
        Ok(())
    }
}
