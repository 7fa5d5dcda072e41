//! A server's settings.

use std::sync::Arc;

use super::require;
use crate::club::play::terms;
use crate::club::talk::{Result, refuse, wording};
use crate::club::{Args, Audience, Club, Request, View};
use crate::store::Settings;

/// As many as one message can list.
const MOST_CHANNELS: usize = 50;
const NOT_LISTED: &str = "Only a channel on the list of allowed ones can be taken off it. \
    To keep games out of some channels, allow the others.";

impl Club {
    pub(in crate::club) async fn configure(self: &Arc<Self>, request: &Request, args: &Args) -> Result {
        self.change_settings(request, |settings| {
            settings.threads = args.flag("threads").unwrap_or(settings.threads);
            settings.keep_boards = args.flag("keep-boards").unwrap_or(settings.keep_boards);
            for (name, default) in
                [("size", &mut settings.size), ("opening", &mut settings.opening), ("clock", &mut settings.clock)]
            {
                *default = args.text(name).or(default.take());
            }
            Ok(())
        })
        .await
    }

    pub(in crate::club) async fn allow_channel(self: &Arc<Self>, request: &Request, args: &Args) -> Result {
        self.change_settings(request, |Settings { channels, .. }| {
            match (args.channel("channel"), args.flag("allowed") == Some(true)) {
                (None, true) => channels.clear(),
                (Some(channel), true) if channels.contains(&channel) => {}
                (Some(channel), true) => channels.push(channel),
                (Some(channel), false) if channels.contains(&channel) => channels.retain(|&other| other != channel),
                (_, false) => return refuse(NOT_LISTED),
            }
            Ok(())
        })
        .await
    }

    async fn change_settings(
        self: &Arc<Self>,
        request: &Request,
        change: impl FnOnce(&mut Settings) -> Result<()>,
    ) -> Result {
        require(request.manages, "Manage Server")?;
        let mut tx = self.store.write().await?;
        let mut settings = tx.settings(request.server).await?;
        change(&mut settings)?;
        let defaults = terms::read(&Args::default(), &settings)?;
        if settings.channels.len() > MOST_CHANNELS {
            return refuse(format!(
                "At most {MOST_CHANNELS} channels can be listed. With none listed, all are allowed."
            ));
        }
        tx.set_settings(request.server, &settings).await?;
        self.commit(tx).await?;

        let channels =
            if settings.channels.is_empty() { "any channel".to_owned() } else { terms::channel_list(&settings) };
        let lines = [
            format!("Games start in: {channels}"),
            format!("A thread for each game: {}", if settings.threads { "yes" } else { "no" }),
            format!("Old boards: {}", if settings.keep_boards { "kept" } else { "deleted" }),
            format!("Default: {}", wording::terms(defaults)),
            "-# Change these with the options of `/admin settings`, and with `/admin channel`.".to_owned(),
        ];
        Ok(Audience::Asker.sees(View::card("Server settings", lines.join("\n"))))
    }
}
