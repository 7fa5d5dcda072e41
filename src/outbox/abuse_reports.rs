//! Delivering a member's report to the operator.

use super::report::Sent;
use super::sender::{Attempt, Sender};
use super::{Failure, Undelivered};
use crate::model::{Home, Loudness, ReportId};
use crate::views::abuse::OperatorsCopy;
use crate::views::{Render, View};

pub async fn deliver(sender: &Sender, id: ReportId, attempt: Attempt<'_>) -> Result<Sent, Failure> {
    let Some(report) = sender.store.read().await?.report(id).await? else {
        return Ok(Sent::Nothing);
    };
    let operator = sender.transport.operator().ok_or(Undelivered::Forbidden)?;
    let channel = sender.transport.open_direct_message(operator).await?;
    let made_at = report.made_at;
    let copy = OperatorsCopy(report);
    if attempt.in_doubt
        && let Some(found) = sender.find(channel, copy.ban(), made_at).await?
    {
        return Ok(Sent::Message(found));
    }
    let language = sender.language(Home::Direct(channel)).await;
    let view = View {
        mentions: vec![(operator, Loudness::Ping)],
        ..copy.render(language)
    };
    let posted = sender
        .post_drawn(channel, view, language, &attempt.queued.nonce)
        .await?;
    Ok(Sent::Message(posted))
}
