//! `konane bans`, `ban` and `unban`. They work beside a running bot.

use anyhow::{Context, Result, ensure};

use super::say;
use crate::model::Home;
use crate::store::Location;
use crate::wording::Text;

pub async fn list(database: &Location) -> Result<()> {
    let bans = database.visit().await?.bans().await?;
    if bans.is_empty() {
        return say("Nobody is banned.");
    }
    for (handle, name, game) in bans {
        let report = game
            .map(|game| format!(", reported in game {game}"))
            .unwrap_or_default();
        say(format_args!(
            "{handle}  {}{report}",
            quoted(name.as_deref())
        ))?;
    }
    Ok(())
}

pub async fn add(database: &Location, handle: i64) -> Result<()> {
    let mut db = database.visit().await?;
    let member = db.member_with_handle(handle).await?;
    let member = member.context(
        "the bot knows nobody by that id: give a player's Discord id, or one from `konane status`",
    )?;
    let name = db
        .name_of(Home::Global, member)
        .await?
        .map_or("That member".to_owned(), |name| quoted(Some(&name)));
    db.ban(member).await?;
    say(format_args!(
        "{name} is banned from games between servers. `konane unban {handle}` lifts it."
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

pub fn handle(text: &str) -> Result<i64, &'static str> {
    let id = text.trim().trim_matches(['<', '@', '!', '>']).parse();
    id.or(Err(
        "give the number that `konane bans` or `konane status` shows, or a player's Discord id",
    ))
}

/// Without what could take over a terminal.
pub fn quoted(name: Option<&str>) -> String {
    match name {
        Some(name) => format!("“{}”", Text::name(name)),
        None => "a former member".to_owned(),
    }
}
