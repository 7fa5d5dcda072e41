//! Views as Discord's messages.

use std::num::NonZeroU64;

use serde_json::{Value, json};
use serenity::all::{
    self as dc, ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateEmbed,
    CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, MessageFlags,
};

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
    let fits = |character: &char| {
        room.checked_sub(character.len_utf16())
            .map(|left| room = left)
            .is_some()
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// A message is silent for everyone or for nobody.
fn pings(view: &View) -> bool {
    view.mentions
        .iter()
        .any(|&(_, loudness)| loudness == Loudness::Ping)
}

/// The fields that posts, replies and edits have in common. The view's files go with them, in order.
///
/// serenity's builders for whole messages would take the files too, and only its own client can send them.
pub fn body(view: &View) -> Value {
    let attachments = view.files.iter().enumerate().map(|(id, file)| {
        json!({ "id": id, "filename": file.name, "description": file.alt.as_deref().map(|alt| clip(alt, LONGEST_ALT)) })
    });
    let whole = markdown(&view.text());
    // Only a very large board in words is too long, and an embed holds more.
    let fits = view.body.is_empty() || whole.encode_utf16().count() <= LONGEST_CONTENT;
    let (content, embeds) = if view.is_bare && fits {
        (whole, Vec::new())
    } else {
        (markdown(&view.line), embeds(view))
    };
    json!({
        "content": clip(&content, LONGEST_CONTENT),
        "embeds": embeds,
        "attachments": attachments.collect::<Vec<_>>(),
        "components": view.rows.iter().enumerate().map(row).collect::<Vec<_>>(),
        "allowed_mentions": allowed_mentions(view),
    })
}

/// The [`body`] of a new message in a channel.
pub fn post(view: &View, nonce: &str) -> Value {
    let mut body = body(view);
    body["nonce"] = nonce.into();
    body["enforce_nonce"] = true.into();
    body["flags"] = json!(if pings(view) {
        MessageFlags::empty()
    } else {
        MessageFlags::SUPPRESS_NOTIFICATIONS
    });
    if let Some(to) = view.reply_to {
        body["message_reference"] =
            json!({ "message_id": to.to_string(), "fail_if_not_exists": false });
    }
    body
}

/// One for each picture. The first also holds the title and the body.
fn embeds(view: &View) -> Vec<CreateEmbed> {
    let blank = || CreateEmbed::new().color(KOA);
    let mut pictures = view
        .files
        .iter()
        .filter(|file| file.alt.is_some())
        .map(|file| blank().attachment(&file.name));
    let mut embeds = Vec::new();
    if !view.body.is_empty() || !view.title.is_empty() {
        let mut first = pictures.next().unwrap_or_else(blank);
        if !view.title.is_empty() {
            first = first.title(markdown(&view.title));
        }
        embeds.push(first.description(clip(&markdown(&view.body), LONGEST_DESCRIPTION)));
    }
    embeds.extend(pictures);
    embeds
}

/// Always explicit, so that nobody is pinged but the members whom a view is meant for.
fn allowed_mentions(view: &View) -> CreateAllowedMentions {
    let loudest = if pings(view) {
        Loudness::Ping
    } else {
        Loudness::Silent
    };
    let mentioned = view
        .mentions
        .iter()
        .filter(|&&(_, loudness)| loudness == loudest);
    let users = mentioned
        .filter_map(|(user, _)| NonZeroU64::new(user.0.cast_unsigned()))
        .map(dc::UserId::from);
    CreateAllowedMentions::new()
        .users(users)
        .replied_user(false)
}

fn row((index, row): (usize, &Row)) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Menu(menu) => {
            let options = menu
                .choices
                .iter()
                .map(|(label, value)| CreateSelectMenuOption::new(label, value))
                .collect();
            // Two menus of one control need different ids.
            let id = match index {
                0 => menu.control.id(),
                _ => menu.control.id_with(&index.to_string()),
            };
            let select = CreateSelectMenu::new(id, CreateSelectMenuKind::String { options });
            CreateActionRow::SelectMenu(select.placeholder(&menu.prompt).disabled(false))
        }
    }
}

fn button(button: &Button) -> CreateButton {
    let style = match button.style {
        Style::Main => ButtonStyle::Primary,
        Style::Plain => ButtonStyle::Secondary,
        Style::Danger => ButtonStyle::Danger,
    };
    let id = match &button.choice {
        Some(choice) => button.control.id_with(choice),
        None => button.control.id(),
    };
    CreateButton::new(id).style(style).label(&button.label)
}

/// A posted message's controls with only the fields that [`body`] writes, to be sent back as they are.
pub fn controls(posted: &Value) -> Value {
    const WRITTEN: [&str; 9] = [
        "type",
        "disabled",
        "components",
        "style",
        "custom_id",
        "label",
        "placeholder",
        "options",
        "value",
    ];
    match posted {
        Value::Array(items) => items.iter().map(controls).collect(),
        Value::Object(fields) => {
            let written = fields
                .iter()
                .filter(|(name, value)| WRITTEN.contains(&name.as_str()) && !value.is_null());
            Value::Object(
                written
                    .map(|(name, value)| (name.clone(), controls(value)))
                    .collect(),
            )
        }
        other => other.clone(),
    }
}
