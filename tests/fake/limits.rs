//! The limits in Discord's documentation, which are tighter than its OpenAPI description.

use std::collections::HashSet;

use serde_json::Value;

use super::Message;

pub type Verdict = Result<(), String>;

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn length(value: &Value) -> usize {
    value.as_str().map_or(0, |text| text.encode_utf16().count())
}

fn within(what: &str, amount: usize, least: usize, most: usize) -> Verdict {
    if (least..=most).contains(&amount) {
        Ok(())
    } else {
        Err(format!("{what} is {amount}, not {least} to {most}"))
    }
}

fn require(holds: bool, rule: &str) -> Verdict {
    if holds { Ok(()) } else { Err(rule.to_owned()) }
}

pub fn message(message: &Message) -> Verdict {
    let embeds = items(&message.body["embeds"]);
    let rows = items(&message.body["components"]);
    require(
        !message.content().is_empty() || !embeds.is_empty() || !message.files.is_empty(),
        "an empty message",
    )?;
    within("content", length(&message.body["content"]), 0, 2_000)?;
    within("embeds", embeds.len(), 0, 10)?;
    within(
        "embed text",
        embeds
            .iter()
            .map(|embed| length(&embed["title"]) + length(&embed["description"]))
            .sum(),
        0,
        6_000,
    )?;
    for embed in embeds {
        within("title", length(&embed["title"]), 0, 256)?;
        within("description", length(&embed["description"]), 0, 4_096)?;
        let image = embed["image"]["url"]
            .as_str()
            .and_then(|url| url.strip_prefix("attachment://"));
        require(
            image.is_none_or(|name| message.files.iter().any(|file| file.name == name)),
            "an embed shows a file that is not attached",
        )?;
    }
    within("files", message.files.len(), 0, 10)?;
    for file in &message.files {
        within("a file", file.bytes.len(), 1, 10 << 20)?;
        within(
            "alt text",
            file.alt
                .as_deref()
                .map_or(0, |alt| alt.encode_utf16().count()),
            0,
            1_024,
        )?;
    }
    within("rows", rows.len(), 0, 5)?;
    let mut ids = HashSet::new();
    for row in rows {
        let controls = items(&row["components"]);
        within(
            "a row",
            controls.len(),
            1,
            if controls.iter().any(|control| control["type"] == 3) {
                1
            } else {
                5
            },
        )?;
        for control in controls {
            within("custom_id", length(&control["custom_id"]), 1, 100)?;
            require(
                ids.insert(control["custom_id"].as_str()),
                "a custom_id twice in one message",
            )?;
            if control["type"] == 2 {
                within("a label", length(&control["label"]), 1, 80)?
            } else {
                menu(control)?
            }
        }
    }
    Ok(())
}

fn menu(menu: &Value) -> Verdict {
    let options = items(&menu["options"]);
    within("placeholder", length(&menu["placeholder"]), 0, 150)?;
    within("options", options.len(), 1, 25)?;
    require(
        options
            .iter()
            .map(|option| option["value"].as_str())
            .collect::<HashSet<_>>()
            .len()
            == options.len(),
        "a value twice in one menu",
    )?;
    options
        .iter()
        .flat_map(|option| [&option["label"], &option["value"]])
        .try_for_each(|text| within("an option", length(text), 1, 100))
}

pub fn choices(choices: &Value) -> Verdict {
    within("choices", items(choices).len(), 0, 25)?;
    items(choices).iter().try_for_each(|choice| {
        within("a choice's name", length(&choice["name"]), 1, 100)?;
        within("a choice's value", length(&choice["value"]), 0, 100)
    })
}

pub fn commands(commands: &Value, global: bool) -> Verdict {
    within("commands", items(commands).len(), 0, 100)?;
    require(
        global
            || items(commands)
                .iter()
                .all(|command| command["contexts"].is_null()),
        "contexts on a server's command",
    )?;
    siblings(items(commands))
}

fn siblings(all: &[Value]) -> Verdict {
    require(
        all.iter()
            .map(|one| one["name"].as_str())
            .collect::<HashSet<_>>()
            .len()
            == all.len(),
        "a name twice",
    )?;
    require(
        all.is_sorted_by_key(|one| one["required"] != true),
        "a required option after an optional one",
    )?;
    all.iter().try_for_each(|one| {
        let name = one["name"].as_str().unwrap_or_default();
        require(
            name.chars().all(|letter| {
                letter.is_lowercase() || letter.is_numeric() || "-_".contains(letter)
            }),
            "a name that is not lowercase",
        )?;
        within("a name", name.chars().count(), 1, 32)?;
        let translations = one["description_localizations"]
            .as_object()
            .into_iter()
            .flat_map(|all| all.values());
        translations
            .chain([&one["description"]])
            .try_for_each(|about| within("a description", length(about), 1, 100))?;
        require(
            one["autocomplete"] != true || items(&one["choices"]).is_empty(),
            "autocomplete with fixed choices",
        )?;
        choices(&one["choices"])?;
        within("options", items(&one["options"]).len(), 0, 25)?;
        siblings(items(&one["options"]))
    })
}
