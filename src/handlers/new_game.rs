//! The one way in which a game starts, whoever brought its players together.

use super::results;
use crate::model::{
    Home, Job, Jobs, Match, NewMatch, Next, Origin, Place, Player, Pov, Seat, Time, Venue, Victory,
    Win,
};
use crate::rules::{ByColor, Color};
use crate::store::{Result, Transaction};

/// Where a new game is shown.
#[derive(Clone, Copy)]
pub enum Where {
    Channel(Venue),
    /// In a thread that is to be opened there.
    Thread(Venue),
    /// Where each player is, which may be the same channel.
    Own(ByColor<Venue>),
    /// Nowhere: it was played on a real board, and this side won. It is filed under that venue.
    RealBoard(Venue, Color),
}

/// Returns the game as its asker sees it. Neither player may have a [`game_in_the_way`].
pub async fn start_game(tx: &mut Transaction, mut new: NewMatch, shown: Where) -> Result<Pov> {
    let venues = match shown {
        Where::Channel(venue) | Where::Thread(venue) | Where::RealBoard(venue, _) => ByColor {
            dark: venue,
            light: venue,
        },
        Where::Own(venues) => venues,
    };
    let home = if venues.dark.home == venues.light.home {
        venues.dark.home
    } else {
        Home::Global
    };
    for color in Color::BOTH {
        let Some(player) = new.seats[color].player() else {
            continue;
        };
        if !matches!(shown, Where::RealBoard(..)) {
            make_room(tx, player, venues[color], new.at).await?;
        }
        if new.origin == Origin::Seek {
            tx.drop_seek_of(player.member).await?;
        }
        if home == Home::Global {
            // A server's nickname may be a real name, so it stays there.
            let name = tx.name_of(home, player.member).await?;
            new.seats[color] = Seat::Member(Player {
                name,
                ..player.clone()
            });
        }
    }

    let number = tx.next_number(home).await?;
    let id = tx.add_match(home, number, &new).await?;
    let add_place = async |tx: &mut Transaction, side: Option<Color>| -> Result<Place> {
        let color = side.unwrap_or(Color::Dark);
        let venue = venues[color];
        let number = if venue.home == home {
            number
        } else {
            tx.next_number(venue.home).await?
        };
        let place = Place::new(color as u32, side, venue, number);
        tx.add_place(id, &place).await?;
        Ok(place)
    };
    let place = if venues.dark.channel == venues.light.channel {
        add_place(tx, None).await?
    } else {
        let dark = add_place(tx, Some(Color::Dark)).await?;
        let light = add_place(tx, Some(Color::Light)).await?;
        if new.asker == Some(Color::Light) {
            light
        } else {
            dark
        }
    };

    let now = new.at;
    let (game, first_turn) = Match::start(id, home, new);
    let level = game.level().map(|level| level.number());
    tracing::info!(server = %home, game = number, id = id.0, size = %game.position().size(), level, "game started");
    let next = match shown {
        Where::Thread(_) => Jobs::from(Job::OpenThread).and(first_turn).into(),
        Where::RealBoard(_, winner) => Next::Win(Win::new(winner, Victory::OverTheBoard)),
        Where::Channel(_) | Where::Own(_) => first_turn.into(),
    };
    let mut pov = Pov { game, place };
    results::save(tx, &mut pov, next, now).await?;
    Ok(pov)
}

/// A member plays one game in a server's channel. One against the computer makes way, and one with a member does not.
pub async fn game_in_the_way(
    tx: &mut Transaction,
    player: &Player,
    venue: Venue,
) -> Result<Option<Pov>> {
    Ok(occupant(tx, player, venue)
        .await?
        .filter(|pov| pov.level().is_none()))
}

/// Sets aside the player's game against the computer, if it would be in the way there.
pub async fn make_room(
    tx: &mut Transaction,
    player: &Player,
    venue: Venue,
    now: Time,
) -> Result<()> {
    if let Some(mut pov) = occupant(tx, player, venue)
        .await?
        .filter(|pov| pov.level().is_some())
    {
        let jobs = pov.set_aside();
        results::save(tx, &mut pov, jobs, now).await?;
    }
    Ok(())
}

/// The game that takes up the player's room there. A direct message has room for all.
pub async fn occupant(tx: &mut Transaction, player: &Player, venue: Venue) -> Result<Option<Pov>> {
    match player.user {
        Some(user) if !venue.home.is_direct() => tx.game_of(user, venue.channel).await,
        _ => Ok(None),
    }
}
