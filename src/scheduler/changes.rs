//! What happens to servers, channels and messages, and what that means for their games.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Scheduler, access, catch_up};
use crate::model::{ChannelId, Home, Lane, MessageId, ServerId};
use crate::store::{Result, Work};

pub enum Change {
    /// The bot has connected, and can tell which servers it is no longer in.
    Connected {
        is_absent: Box<dyn Fn(ServerId) -> bool + Send + Sync>,
    },
    /// No event announces them one by one, as it does servers.
    DirectMessagesAvailable,
    /// With the last message of each channel that the server lists.
    ServerAvailable(ServerId, HashMap<ChannelId, MessageId>),
    /// An outage: the server's clocks wait for it.
    ServerUnavailable(ServerId),
    RemovedFromServer(ServerId),
    /// Permissions or a lock changed somewhere in the server.
    AccessChanged(ServerId),
    ChannelLocked(ChannelId),
    ChannelDeleted(ServerId, ChannelId),
    MessageDeleted(ChannelId, MessageId),
}

pub async fn handle(scheduler: &Arc<Scheduler>, change: Change) -> Result<()> {
    let app = &scheduler.app;
    match change {
        Change::Connected { is_absent } => {
            let servers = app.store.read().await?.present_servers().await?;
            for server in servers.into_iter().filter(|&server| is_absent(server)) {
                removed(scheduler, server).await?;
            }
        }
        Change::ServerAvailable(server, last_messages) => {
            catch_up::pick_up(scheduler, Home::Server(server), &last_messages).await;
        }
        Change::DirectMessagesAvailable => {
            scheduler.run(Work::Jobs(Lane::Operator));
            let find = || async { app.store.read().await?.busy_direct_messages().await };
            for home in app
                .tasks
                .retry("finding direct messages", |_| true, find)
                .await
                .unwrap_or_default()
            {
                catch_up::pick_up(scheduler, home, &HashMap::new()).await;
            }
        }
        Change::ServerUnavailable(server) => {
            scheduler.outages.begin(Home::Server(server), app.now());
            let places = app
                .store
                .read()
                .await?
                .open_places(Home::Server(server))
                .await?;
            for place in places.iter().filter(|place| place.is_running) {
                app.set_behind(place.channel, true);
            }
        }
        Change::RemovedFromServer(server) => removed(scheduler, server).await?,
        Change::AccessChanged(server) => {
            access::changed(app, Home::Server(server)).await?;
            access::check_games(scheduler, Home::Server(server)).await?;
        }
        Change::ChannelLocked(channel) => access::locked(app, channel).await?,
        Change::ChannelDeleted(server, channel) => {
            access::deleted(app, Home::Server(server), channel).await?
        }
        Change::MessageDeleted(channel, message) => {
            access::message_deleted(app, channel, message).await?
        }
    }
    Ok(())
}

async fn removed(scheduler: &Scheduler, server: ServerId) -> Result<()> {
    let home = Home::Server(server);
    scheduler.outages.end(&scheduler.app, home).await?;
    access::removed(&scheduler.app, home).await
}
