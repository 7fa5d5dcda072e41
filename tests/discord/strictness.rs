//! The fake itself: what Discord would refuse, it refuses.

use serde_json::{Value, json};

use crate::fake::{Fake, TOKEN, permission};
use crate::scene::*;

async fn fake() -> Fake {
    let fake = Fake::start(Some(1_736_920_800_000)).await;
    furnish(&fake);
    fake
}

/// The status and Discord's code.
async fn send(fake: &Fake, method: &str, path: &str, body: Value) -> (u16, Option<u64>) {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let request = client.request(
        method.parse().unwrap(),
        format!("{}/api/v10/{path}", fake.url()),
    );
    let response = request
        .header("authorization", format!("Bot {TOKEN}"))
        .body(body.to_string())
        .send()
        .await
        .unwrap();
    let status = response.status().as_u16();
    (
        status,
        serde_json::from_slice::<Value>(&response.bytes().await.unwrap())
            .ok()
            .and_then(|body| body["code"].as_u64()),
    )
}

#[tokio::test]
async fn messages_past_a_limit_are_violations() {
    let fake = fake().await;
    let button = |id: &str| json!({ "type": 2, "style": 1, "label": "a", "custom_id": id });
    let row = |controls: Vec<Value>| json!({ "content": "a", "components": [{ "type": 1, "components": controls }] });
    let options: Vec<_> = (0..26)
        .map(|value| json!({ "label": "a", "value": value.to_string() }))
        .collect();
    let bodies = [
        json!({}),
        json!({ "content": "a".repeat(2_001) }),
        json!({ "content": "a", "nonce": "n".repeat(26) }),
        json!({ "embeds": [{ "description": "a".repeat(4_097) }] }),
        json!({ "embeds": [{ "image": { "url": "attachment://missing.png" } }] }),
        row(vec![button("a"), button("a")]),
        row(vec![button(&"a".repeat(101))]),
        row(["a", "b", "c", "d", "e", "f"].map(button).into()),
        row(vec![
            json!({ "type": 3, "custom_id": "a", "options": options }),
        ]),
    ];
    for body in &bodies {
        assert_eq!(
            send(&fake, "POST", "channels/20/messages", body.clone()).await,
            (400, Some(50_035)),
            "{body}"
        );
    }
    assert_eq!(fake.state().violations.len(), bodies.len());
    assert_eq!(
        send(
            &fake,
            "POST",
            "channels/20/messages",
            row(vec![button("a")])
        )
        .await
        .0,
        200
    );
}

#[tokio::test]
async fn only_the_openapi_description_knows_every_field() {
    let (status, _) = send(
        &fake().await,
        "POST",
        "channels/20/messages",
        json!({ "content": "a", "tts": "loudly" }),
    )
    .await;
    assert_eq!(
        status,
        if std::env::var_os("DISCORD_OPENAPI").is_some() {
            400
        } else {
            200
        }
    );
}

#[tokio::test]
async fn posting_takes_permissions_and_pings_by_default() {
    let fake = fake().await;
    fake.state().channel(CHANNEL).permissions = permission::VIEW;
    let shout = json!({ "content": "@everyone <@101>" });
    for (channel, answer) in [
        (CHANNEL, (403, Some(50_013))),
        (99, (404, Some(10_003))),
        (ANNEX, (200, None)),
    ] {
        assert_eq!(
            send(
                &fake,
                "POST",
                &format!("channels/{channel}/messages"),
                shout.clone()
            )
            .await,
            answer
        );
    }
    assert_eq!(fake.state().posted[0].pinged, ["101", "@everyone"]);
}

#[tokio::test]
async fn an_interaction_is_acknowledged_once_within_three_seconds_and_its_token_expires() {
    let fake = fake().await;
    let interact = || {
        let mut state = fake.state();
        let message = state.draft(CHANNEL, KAI, "a");
        state.forge(KAI, &message, "a", None)
    };
    let defer = async |id| {
        send(
            &fake,
            "POST",
            &format!("interactions/{id}/secret{id}/callback"),
            json!({ "type": 5 }),
        )
        .await
    };
    let edit = async |id| {
        send(
            &fake,
            "PATCH",
            &format!("webhooks/1000/secret{id}/messages/@original"),
            json!({ "content": "a" }),
        )
        .await
    };

    let prompt = interact();
    let late = interact();
    assert_eq!(
        [defer(prompt).await, defer(prompt).await, edit(prompt).await],
        [(204, None), (400, Some(40_060)), (200, None)]
    );
    fake.state().advance(MINUTE / 15);
    assert_eq!(defer(late).await, (404, Some(10_062)));
    fake.state().advance(15 * MINUTE);
    assert_eq!(edit(prompt).await, (401, Some(50_027)));
}
