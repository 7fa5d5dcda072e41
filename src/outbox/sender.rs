//! Posting and editing views, in a channel's language and within its permissions.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::taps::Taps;
use super::{Transport, Undelivered};
use crate::commands::Control;
use crate::lock;
use crate::model::{ChannelId, Home, Message, MessageId, Pov, Queued, Time};
use crate::rules::Color;
use crate::runtime::WallClock;
use crate::store::Store;
use crate::views::board::Board;
use crate::views::{NoPictures, Render, Renderer, View};
use crate::wording::{Language, Permission};

/// A permission can return without any event, so pictures are tried again after this long.
const TEXT_ONLY_FOR: Duration = Duration::from_mins(5);

/// How far our clock may be ahead of the front end's, when history is searched from a time.
pub(super) const CLOCK_ERROR: Duration = Duration::from_mins(10);

pub struct Sender {
    pub taps: Taps,
    pub(super) store: Store,
    pub(super) transport: Arc<dyn Transport>,
    clock: Arc<dyn WallClock>,
    /// For the queue alone, so that no board waits behind a chart.
    renderer: Renderer,
    /// The computer answers at once, and its many boards must not keep those between members waiting.
    computers_renderer: Renderer,
    /// Channels that cannot show pictures, the permission they lack, and when that was found.
    text_only: Mutex<HashMap<ChannelId, (Permission, Time)>>,
}

/// One try at an entry of the queue.
#[derive(Clone, Copy)]
pub(super) struct Attempt<'a> {
    pub queued: &'a Queued,
    /// An earlier try may have worked without our learning of it.
    pub in_doubt: bool,
    pub held_up_since: Option<Time>,
}

impl Sender {
    pub(super) fn new(
        store: Store,
        transport: Arc<dyn Transport>,
        clock: Arc<dyn WallClock>,
    ) -> Self {
        Self {
            taps: Taps::default(),
            store,
            transport,
            clock,
            renderer: Renderer::default(),
            computers_renderer: Renderer::default(),
            text_only: Mutex::default(),
        }
    }

    pub(super) fn now(&self) -> Time {
        self.clock.now()
    }

    /// Notes what a channel lacks for pictures, or that they are worth another try.
    pub fn set_lacks_for_pictures(&self, channel: ChannelId, lacking: Option<Permission>) {
        match lacking {
            Some(permission) => lock(&self.text_only).insert(channel, (permission, self.now())),
            None => lock(&self.text_only).remove(&channel),
        };
    }

    fn lacks_for_pictures(&self, channel: ChannelId) -> Option<Permission> {
        let &(permission, found) = lock(&self.text_only).get(&channel)?;
        (self.now() < found + TEXT_ONLY_FOR).then_some(permission)
    }

    /// For what everyone there sees.
    pub async fn language(&self, home: Home) -> Language {
        let code = async { self.store.read().await?.public_language(home).await };
        self.language_of(code.await.ok().flatten())
    }

    /// For what is posted about a game. One against the computer is in its player's language.
    pub async fn game_language(&self, pov: &Pov) -> Language {
        match pov.level() {
            Some(_) => self.player_language(pov, pov.own_side()).await,
            None => self.language(pov.place.venue.home).await,
        }
    }

    /// For what is meant for one player alone.
    pub(super) async fn player_language(&self, pov: &Pov, side: Color) -> Language {
        if let Some(user) = pov.seat(side).player().and_then(|player| player.user)
            && let Ok(mut db) = self.store.read().await
            && let Ok(Some(code)) = db.own_language(user).await
        {
            return self.language_of(Some(code));
        }
        self.language(pov.place.venue.home).await
    }

    fn language_of(&self, code: Option<String>) -> Language {
        let translation = code
            .and_then(|code| Language::of_locale(&code))
            .filter(|&language| language != Language::ENGLISH);
        translation.unwrap_or(self.transport.language())
    }

    /// One try at a reply that is not worth queueing, or cannot be queued.
    pub async fn reply_now(&self, channel: ChannelId, to: &Message, reply: impl Render) {
        let language = match to.home {
            Some(home) => self.language(home).await,
            None => self.transport.language(),
        };
        self.reply_in(language, channel, to, reply).await;
    }

    pub async fn reply_in(
        &self,
        language: Language,
        channel: ChannelId,
        to: &Message,
        reply: impl Render,
    ) {
        let view = View {
            reply_to: Some(to.id),
            ..reply.render(language)
        };
        if let Err(error) = self
            .transport
            .post(channel, &view, &format!("n{}", to.changed))
            .await
        {
            tracing::debug!(%error, %channel, "could not reply to a message");
        }
    }

    pub(super) async fn edit(
        &self,
        home: Home,
        channel: ChannelId,
        message: MessageId,
        reply: impl Render,
    ) -> Result<(), Undelivered> {
        self.transport
            .edit(channel, message, &reply.render(self.language(home).await))
            .await
    }

    pub(super) async fn draw_board(
        &self,
        board: Board,
        language: Language,
    ) -> Result<View, Undelivered> {
        let renderer = match board.game.level() {
            Some(_) => &self.computers_renderer,
            None => &self.renderer,
        };
        self.draw(renderer, board.game.channel(), board.boxed(), language)
            .await
    }

    /// Draws `reply` as the channel is known to allow.
    async fn draw(
        &self,
        renderer: &Renderer,
        channel: ChannelId,
        reply: Box<dyn Render>,
        language: Language,
    ) -> Result<View, Undelivered> {
        let drawn = renderer.render(reply, language).await;
        let view = drawn.map_err(|error| Undelivered::Temporary(error.to_string()))?;
        Ok(match self.lacks_for_pictures(channel) {
            Some(permission) => view.despite(NoPictures::Lacks(permission), language),
            None => view,
        })
    }

    /// The message with the control `marker` that was posted after `since`. A nonce would find it for only a few minutes.
    pub(super) async fn find(
        &self,
        channel: ChannelId,
        marker: Control,
        since: Time,
    ) -> Result<Option<MessageId>, Undelivered> {
        let history = self
            .transport
            .history(channel, MessageId::at(since - CLOCK_ERROR))
            .await?;
        let found = history
            .iter()
            .find(|message| message.controls.contains(&marker.id()));
        Ok(found.map(|message| message.id))
    }

    pub(super) async fn post(
        &self,
        home: Home,
        channel: ChannelId,
        reply: Box<dyn Render>,
        nonce: &str,
    ) -> Result<MessageId, Undelivered> {
        let language = self.language(home).await;
        let view = self.draw(&self.renderer, channel, reply, language).await?;
        self.post_drawn(channel, view, language, nonce).await
    }

    /// Does without its card, and then without its pictures, if they are refused.
    pub(super) async fn post_drawn(
        &self,
        channel: ChannelId,
        mut view: View,
        language: Language,
        nonce: &str,
    ) -> Result<MessageId, Undelivered> {
        let mut nonce = nonce.to_owned();
        let mut done_without = None;
        loop {
            match self.transport.post(channel, &view, &nonce).await {
                Ok(message) => {
                    self.taps.note_message(channel, message);
                    if let Some(NoPictures::Lacks(permission)) = done_without {
                        self.set_lacks_for_pictures(channel, Some(permission));
                    }
                    return Ok(message);
                }
                Err(error) if !view.is_card() && view.files.is_empty() => return Err(error),
                Err(error) => {
                    let why = error.without_pictures(&view).ok_or(error)?;
                    view = view.despite(why, language);
                    done_without = Some(why);
                    nonce.push('t');
                }
            }
        }
    }
}
