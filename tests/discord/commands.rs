//! The commands as Discord lists them, and requests that it should not have sent.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::scene::*;
use crate::transcript::{items, text};

/// A command or an option, and those under it. Whatever is not set is left out.
fn outline(item: &Value, indent: &str) -> String {
    let kinds = [
        "", "", "group", "text", "integer", "flag", "member", "channel", "role",
    ];
    let mut traits = vec![kinds[item["type"].as_u64().unwrap() as usize].to_owned()];
    for (field, value) in item.as_object().unwrap() {
        let told = [
            "id",
            "application_id",
            "version",
            "dm_permission",
            "type",
            "name",
            "description",
            "options",
            "choices",
            "description_localizations",
        ];
        match value {
            _ if told.contains(&field.as_str())
                || [json!(null), json!(false), json!([]), json!({})].contains(value) => {}
            Value::Bool(_) => traits.push(field.clone()),
            _ => traits.push(format!("{field} {value}")),
        }
    }
    traits.retain(|word| !word.is_empty());
    traits.sort();
    let traits = if traits.is_empty() {
        String::new()
    } else {
        format!(" ({})", traits.join(", "))
    };
    let mut lines = vec![format!(
        "{indent}{}: {}{traits}",
        text(&item["name"]),
        text(&item["description"])
    )];
    lines.extend(items(&item["choices"]).map(|choice| {
        format!(
            "{indent}    {} = {}",
            text(&choice["name"]),
            choice["value"]
        )
    }));
    lines.extend(items(&item["options"]).map(|option| outline(option, &format!("{indent}    "))));
    lines.join("\n")
}

#[tokio::test]
async fn the_registered_commands() {
    let scene = Scene::new().await;
    let commands: Vec<_> = scene
        .discord()
        .commands
        .iter()
        .map(|command| outline(command, ""))
        .collect();
    let commands = commands
        .join("\n")
        .replace(
            "contexts [0,1], integration_types [0]",
            "in servers and direct messages",
        )
        .replace("contexts [0], integration_types [0]", "in servers");
    assert_snapshot!(commands);
}

#[tokio::test]
async fn commands_of_another_version_are_refused_with_the_reason() {
    let scene = Scene::new().await;
    let option = |name, kind| json!({ "name": name, "type": kind });
    scene.discord().commands = vec![
        json!({ "id": "1", "name": "dance" }),
        json!({ "id": "2", "name": "computer", "options": [option("level", 4), option("color", 3), option("opening", 3)] }),
    ];
    for line in [
        "dance",
        "computer level:7",
        "computer color:red",
        "computer opening:wide",
    ] {
        scene.run(KAI, line).await;
    }
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn a_command_from_a_conversation_between_members_is_turned_away() {
    let scene = Scene::new().await;
    scene.note("in a direct message between two members");
    let mut events = scene.hold(|state| state.command(CHANNEL, KAI, "help", &[]));
    let event = events[0].1.as_object_mut().unwrap();
    let member = event.remove("member").unwrap();
    event.insert("user".to_owned(), member["user"].clone());
    event.remove("guild_id");
    event.insert("context".to_owned(), 2.into());
    scene.release(&events).await;
    assert_snapshot!(scene.transcript());
}
