use super::{ChannelId, TermsChoice};

/// A server's settings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// Where games may start; anywhere if empty.
    pub channels: Vec<ChannelId>,
    pub threads: bool,
    pub keep_boards: bool,
    pub default_terms: TermsChoice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsError {
    ChannelNotListed,
    TooManyChannels,
}

impl Settings {
    /// As many as one message can list.
    pub const MOST_CHANNELS: usize = 50;

    /// A thread is allowed if its `parent` is.
    pub fn allows(&self, channel: ChannelId, parent: Option<ChannelId>) -> bool {
        self.channels.is_empty() || self.channels.iter().any(|&listed| listed == channel || Some(listed) == parent)
    }

    /// Puts a channel on the list or takes it off. Allowing no channel in particular allows them all.
    pub fn set_allowed(&mut self, channel: Option<ChannelId>, allowed: bool) -> Result<(), SettingsError> {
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
