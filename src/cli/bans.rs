//! `konane bans`, `ban` and `unban`. They work beside a running bot.

use anyhow::{Context, Result, ensure};

use super::say;
use crate::store::Location;
use crate::wording::Text;

pub async fn list(database: &Location) -> Result<()> {
    let bans = database.visit().await?.bans().await?;
    if bans.is_empty() {
        return say("Nobody is banned.");
    }
    for (handle, name) in bans {
        say(format_args!("{handle}  {}", quoted(name.as_deref())))?;
    }
    Ok(())
}

pub async fn add(database: &Location, handle: i64) -> Result<()> {
    let mut db = database.visit().await?;
    let member = db.member_with_handle(handle).await?;
    db.ban(member.context(
        "the bot knows nobody by that id: give a player's Discord id, or one from `konane status`",
    )?)
    .await?;
    say(format_args!(
        "Banned from games between servers. `konane unban {handle}` lifts it."
    ))
}

pub async fn lift(database: &Location, handle: i64) -> Result<()> {
    let mut db = database.visit().await?;
    let was_banned = match db.member_with_handle(handle).await? {
        Some(member) => db.lift_ban(member).await?,
        None => false,
    };
    ensure!(
        was_banned,
        "nobody with that id is banned: `konane bans` lists the ids"
    );
    say("The ban is lifted.")
}

/// Without what could take over a terminal.
pub fn quoted(name: Option<&str>) -> String {
    match name {
        Some(name) => format!("“{}”", Text::name(name)),
        None => "a former member".to_owned(),
    }
}
