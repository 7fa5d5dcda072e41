//! Views as Discord's messages.

use serde_json::{Value, json};

use super::markdown::markdown;
use crate::model::Loudness;
use crate::views::{Button, Row, Style, View};

const KOA: u32 = 0xBE_88_50;
const LONGEST_CONTENT: usize = 2_000;
const LONGEST_DESCRIPTION: usize = 4_096;
const LONGEST_ALT: usize = 1_024;

/// A last guard against Discord's limits, counted in UTF-16 units, the stricter reading.
fn clip(text: &str, limit: usize) -> String {
    if text.encode_utf16().count() <= limit {
        return text.to_owned();
    }
    let mut room = limit - 1;
    let fits = |character: &char| room.checked_sub(character.len_utf16()).map(|left| room = left).is_some();
    text.chars().take_while(fits).chain(['…']).collect()
}

/// A message is silent for everyone or for nobody.
pub fn pings(view: &View) -> bool {
    view.mentions.iter().any(|&(_, loudness)| loudness == Loudness::Ping)
}

/// The fields that posts, replies and edits have in common. The view's files go with them, in order.
pub fn body(view: &View) -> Value {
    let pictures = view.files.iter().filter(|file| file.alt.is_some());
    let mut embeds: Vec<_> = pictures
        .map(|file| json!({ "color": KOA, "image": { "url": format!("attachment://{}", file.name) } }))
        .collect();
    if !view.title.is_empty() {
        if embeds.is_empty() {
            embeds.push(json!({ "color": KOA }));
        }
        embeds[0]["title"] = markdown(&view.title).into();
        embeds[0]["description"] = clip(&markdown(&view.body), LONGEST_DESCRIPTION).into();
    }
    let attachments = view.files.iter().enumerate().map(|(id, file)| {
        json!({ "id": id, "filename": file.name, "description": file.alt.as_deref().map(|alt| clip(alt, LONGEST_ALT)) })
    });
    let loudest = if pings(view) { Loudness::Ping } else { Loudness::Silent };
    let mentioned =
        view.mentions.iter().filter(|&&(_, loudness)| loudness == loudest).map(|(user, _)| user.to_string());
    json!({
        "content": clip(&markdown(&view.line), LONGEST_CONTENT),
        "embeds": embeds,
        "attachments": attachments.collect::<Vec<_>>(),
        "components": view.rows.iter().map(row).collect::<Vec<_>>(),
        // Always explicit: nobody is pinged but the members a view is meant for.
        "allowed_mentions": { "parse": [], "users": mentioned.collect::<Vec<_>>(), "replied_user": false },
    })
}

fn row(row: &Row) -> Value {
    let components = match row {
        Row::Buttons(buttons) => buttons.iter().map(button).collect(),
        Row::Menu(menu) => {
            let options: Vec<_> =
                menu.choices.iter().map(|(label, value)| json!({ "label": label, "value": value })).collect();
            vec![json!({ "type": 3, "custom_id": menu.control.id(), "placeholder": menu.prompt, "options": options })]
        }
    };
    json!({ "type": 1, "components": components })
}

fn button(button: &Button) -> Value {
    let style = match button.style {
        Style::Main => 1,
        Style::Plain => 2,
        Style::Danger => 4,
    };
    json!({ "type": 2, "style": style, "custom_id": button.control.id(), "label": button.label })
}

/// A posted message's controls with only the fields that [`body`] writes, to be sent back as they are.
pub fn controls(posted: &Value) -> Value {
    const WRITTEN: [&str; 8] = ["type", "components", "style", "custom_id", "label", "placeholder", "options", "value"];
    match posted {
        Value::Array(items) => items.iter().map(controls).collect(),
        Value::Object(fields) => {
            let written = fields.iter().filter(|(name, value)| WRITTEN.contains(&name.as_str()) && !value.is_null());
            Value::Object(written.map(|(name, value)| (name.clone(), controls(value))).collect())
        }
        other => other.clone(),
    }
}
