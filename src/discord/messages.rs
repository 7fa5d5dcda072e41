//! Views as Discord messages.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton, CreateEmbed, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption,
};

use super::Snowflake;
use super::markdown::markdown;
use crate::model::Loudness;
use crate::views::{Button, Row, Style, View};

const KOA: u32 = 0xBE_88_50;
const LONGEST_CONTENT: usize = 2_000;
const LONGEST_DESCRIPTION: usize = 4_096;
const LONGEST_ALT: usize = 1_024;

/// The parts that posts, replies and edits have in common.
pub struct Parts {
    pub content: String,
    pub embeds: Vec<CreateEmbed>,
    pub files: Vec<CreateAttachment>,
    pub components: Vec<CreateActionRow>,
    /// Always explicit: nobody is pinged but the member a view is meant for.
    pub mentions: CreateAllowedMentions,
}

/// A last guard against Discord's limits, counted in UTF-16 units, the stricter reading.
fn clip(text: &str, limit: usize) -> String {
    if text.encode_utf16().count() <= limit {
        return text.to_owned();
    }
    let mut room = limit - 1;
    let fits = |character: &char| room.checked_sub(character.len_utf16()).map(|left| room = left).is_some();
    text.chars().take_while(fits).chain(['…']).collect()
}

pub fn parts(view: &View) -> Parts {
    let mut pictures = view
        .files
        .iter()
        .filter(|file| file.alt.is_some())
        .map(|file| CreateEmbed::new().color(KOA).attachment(&file.name));
    let card = (!view.title.is_empty()).then(|| {
        let embed = pictures.next().unwrap_or_else(|| CreateEmbed::new().color(KOA));
        embed.title(markdown(&view.title)).description(clip(&markdown(&view.body), LONGEST_DESCRIPTION))
    });
    let files = view.files.iter().map(|file| {
        let attachment = CreateAttachment::bytes(file.bytes.as_slice(), &file.name);
        file.alt.iter().fold(attachment, |attachment, alt| attachment.description(clip(alt, LONGEST_ALT)))
    });
    let pinged = view.mention.filter(|&(_, loudness)| loudness != Loudness::Mute).map(|(user, _)| user.theirs());
    Parts {
        content: clip(&markdown(&view.line), LONGEST_CONTENT),
        embeds: card.into_iter().chain(pictures).collect(),
        files: files.collect(),
        components: view.rows.iter().map(row).collect(),
        mentions: CreateAllowedMentions::new().users(pinged).replied_user(false),
    }
}

fn row(row: &Row) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Menu(menu) => {
            let options = menu.choices.iter().map(|(label, value)| CreateSelectMenuOption::new(label, value)).collect();
            CreateActionRow::SelectMenu(
                CreateSelectMenu::new(menu.control.id(), CreateSelectMenuKind::String { options })
                    .placeholder(&menu.prompt),
            )
        }
    }
}

fn button(button: &Button) -> CreateButton {
    CreateButton::new(button.control.id()).label(&button.label).style(match button.style {
        Style::Main => ButtonStyle::Primary,
        Style::Plain => ButtonStyle::Secondary,
        Style::Danger => ButtonStyle::Danger,
    })
}
