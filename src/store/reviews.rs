//! Reviews, kept so that a game is analysed once.

use serde::{Deserialize, Serialize};
use sqlx::{query, query_scalar};

use super::columns::{damaged, from_json, to_json};
use super::{Access, Db, Result, Transaction};
use crate::engine::{Note, Outlook, Review};
use crate::model::{GameId, Match};

/// Raised when the engine improves enough that its earlier reviews should be made again.
const ENGINE: i64 = 3;

#[derive(Serialize, Deserialize)]
#[serde(remote = "Outlook", rename_all = "snake_case")]
enum StoredOutlook {
    Won,
    Lost,
    Chance(f32),
}

#[derive(Serialize, Deserialize)]
struct StoredNote(#[serde(with = "StoredOutlook")] Outlook, Option<String>);

impl<C: Access> Db<C> {
    pub async fn review(&mut self, game: &Match) -> Result<Option<Review>> {
        let find =
            query_scalar::<_, String>("SELECT notes FROM reviews WHERE game_id = ? AND engine = ?")
                .bind(game.id())
                .bind(ENGINE);
        let Some(text) = find.fetch_optional(self.sql()).await? else {
            return Ok(None);
        };
        let note = |StoredNote(outlook, best)| {
            Ok(Note {
                outlook,
                best: best.map(|best| best.parse()).transpose().map_err(damaged)?,
            })
        };
        let notes = from_json::<Vec<_>>(&text)?
            .into_iter()
            .map(note)
            .collect::<Result<_>>()?;
        Ok(Some(Review {
            first: game.record().mover(0),
            notes,
        }))
    }
}

impl Transaction {
    pub async fn drop_review(&mut self, game: GameId) -> Result<()> {
        query("DELETE FROM reviews WHERE game_id = ?")
            .bind(game)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn add_review(&mut self, game: GameId, review: &Review) -> Result<()> {
        let notes: Vec<_> = review
            .notes
            .iter()
            .map(|note| StoredNote(note.outlook, note.best.map(|best| best.to_string())))
            .collect();
        query("REPLACE INTO reviews VALUES (?, ?, ?)")
            .bind(game)
            .bind(to_json(&notes))
            .bind(ENGINE)
            .execute(self.sql())
            .await?;
        Ok(())
    }
}
