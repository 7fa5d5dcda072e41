//! The servers that Discord cannot reach just now. Their clocks wait for them.

use std::collections::HashMap;
use std::sync::Mutex;

use crate::handlers::{self, App};
use crate::lock;
use crate::model::{Home, Next, Time};
use crate::store::Result;

#[derive(Default)]
pub struct Outages(Mutex<HashMap<Home, Time>>);

impl Outages {
    pub fn began(&self, home: Home) -> Option<Time> {
        lock(&self.0).get(&home).copied()
    }

    pub fn begin(&self, home: Home, now: Time) {
        lock(&self.0).entry(home).or_insert(now);
    }

    /// Gives the time back to the players who were to move there. An opponent elsewhere has lost none.
    pub async fn end(&self, app: &App, home: Home) -> Result<()> {
        let Some(began) = self.began(home) else {
            return Ok(());
        };
        let mut tx = app.store.write().await?;
        let now = app.now();
        for place in tx.open_places(home).await? {
            if let Some(mut pov) = tx.game_at(place.id).await?.filter(|pov| pov.is_turn_here()) {
                pov.clock_mut().give_back(began, now);
                handlers::save(&mut tx, &mut pov, Next::NOTHING, now).await?;
            }
        }
        tx.add_downtime(Some(home), began, now).await?;
        tx.commit().await?;
        lock(&self.0).remove(&home);
        Ok(())
    }
}
