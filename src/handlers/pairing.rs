//! Making a game of two seeks.

use std::time::Duration;

use super::new_game::{Where, start_game};
use super::reply::Error;
use super::{App, start};
use crate::model::{
    Calendar, Home, MessageId, NewMatch, Origin, Pov, Seat, Seek, TermsChoice, Time,
};
use crate::rules::{ByColor, Color};
use crate::store::{Result, Transaction};

/// A game's end wakes its players' seeks. This is for whatever else keeps a member busy, such as an hourly limit.
const BUSY_INTERVAL: Duration = Duration::from_mins(1);

/// Pairs a stored seek with the best that fits. Returns the game as its member sees it, and their colour.
pub async fn pair(
    app: &App,
    tx: &mut Transaction,
    seek: &Seek,
    after: MessageId,
) -> Result<Option<(Pov, Color)>> {
    let now = app.now();
    let mut fitting = tx.fitting_seeks(seek, now).await?;
    fitting.retain(|other| seek.are_both_in_time(other, now));
    let retry_at = (!fitting.is_empty()).then(|| now + BUSY_INTERVAL);

    if !fitting.is_empty() && is_free(tx, seek, now).await? {
        let global = tx
            .standing(Home::Global, Calendar::ALL_TIME, seek.player.member)
            .await?;
        let own = |other: &Seek| {
            if other.venue.home == seek.venue.home {
                seek.standing
            } else {
                global
            }
        };
        while let Some(other) = Seek::take_best(&mut fitting, own, now) {
            if is_free(tx, &other, now).await? {
                return Ok(Some(begin(app, tx, seek, other, after).await?));
            }
        }
    }
    tx.rest_seek(seek.id, retry_at).await?;
    Ok(None)
}

pub(super) async fn is_free(tx: &mut Transaction, seek: &Seek, now: Time) -> Result<bool> {
    match start::check_free(tx, &seek.player, seek.venue, now).await {
        Ok(()) => Ok(true),
        Err(Error::Refused(_)) => Ok(false),
        Err(Error::Store(error)) => Err(error),
    }
}

/// Both must be free.
pub(super) async fn begin(
    app: &App,
    tx: &mut Transaction,
    own: &Seek,
    other: Seek,
    after: MessageId,
) -> Result<(Pov, Color)> {
    let usual = if other.venue.home == own.venue.home {
        tx.settings(own.venue.home).await?.default_terms
    } else {
        TermsChoice::default()
    };
    let color = Color::after(app.seed() as usize);
    let new = NewMatch {
        seats: ByColor::seating(
            color,
            Seat::Member(own.player.clone()),
            Seat::Member(other.player),
        ),
        terms: own.terms.or(other.terms).or(usual).complete(),
        origin: Origin::Seek,
        at: app.now(),
        after,
        asker: Some(color),
    };
    let venues = ByColor::seating(color, own.venue, other.venue);
    Ok((start_game(tx, new, Where::Own(venues)).await?, color))
}
