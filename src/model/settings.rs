use std::time::Duration;

use super::{ChannelId, RoleId, TermsChoice, Time, Zone};

/// A server's settings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// Where games may start; anywhere if empty.
    pub channels: Vec<ChannelId>,
    pub threads: bool,
    pub keep_boards: bool,
    pub default_terms: TermsChoice,
    /// Whether seeks stay within the server.
    pub no_lobby: bool,
    /// The code of the language for public messages.
    pub language: Option<String>,
    pub zone: Option<Zone>,
    /// For 24 hours after a change of zone, midnight does not reset the daily limits. This is when that ends.
    pub day_lasts_until: Time,
    /// Where the puzzle of the day is posted.
    pub daily_puzzle: Option<ChannelId>,
    /// What the latest champions are given.
    pub champion_role: Option<RoleId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsError {
    ChannelNotListed,
    TooManyChannels,
}

impl Settings {
    /// As many as one message can list.
    pub const MOST_CHANNELS: usize = 50;

    /// The daily limits reset at midnight, so changing zone again and again would reset them at will.
    /// After a change they therefore hold for 24 hours.
    pub fn set_zone(&mut self, zone: Zone, now: Time) {
        if self.zone.replace(zone.clone()).unwrap_or_default() != zone {
            self.day_lasts_until = now + Duration::from_hours(24);
        }
    }

    /// Until when a game that ends `now` counts towards the daily limits.
    pub fn day_ends(&self, now: Time) -> Time {
        self.zone
            .clone()
            .unwrap_or_default()
            .day(now)
            .ends
            .max(self.day_lasts_until)
    }

    /// A thread is allowed if its `parent` is.
    pub fn allows(&self, channel: ChannelId, parent: Option<ChannelId>) -> bool {
        self.channels.is_empty()
            || self
                .channels
                .iter()
                .any(|&listed| listed == channel || Some(listed) == parent)
    }

    /// Puts a channel on the list or takes it off. `allowed` without a channel empties the list, which allows all.
    pub fn set_allowed(
        &mut self,
        channel: Option<ChannelId>,
        allowed: bool,
    ) -> Result<(), SettingsError> {
        let listed = channel.is_some_and(|channel| self.channels.contains(&channel));
        match (channel, allowed) {
            (None, true) => self.channels.clear(),
            (Some(_), true) if listed => {}
            (Some(_), true) if self.channels.len() >= Self::MOST_CHANNELS => {
                return Err(SettingsError::TooManyChannels);
            }
            (Some(channel), true) => self.channels.push(channel),
            (Some(channel), false) if listed => self.channels.retain(|&other| other != channel),
            (_, false) => return Err(SettingsError::ChannelNotListed),
        }
        Ok(())
    }
}
