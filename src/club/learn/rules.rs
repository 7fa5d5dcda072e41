//! The illustrated rules.

use super::diagram_after;
use crate::club::talk::Result;
use crate::club::talk::control::Control;
use crate::club::{Club, Request, Style, View};
use crate::render::Picture;

struct Page {
    title: &'static str,
    text: &'static str,
    position: &'static str,
    play: &'static str,
}

const PAGES: [Page; 3] = [
    Page {
        title: "Setting up",
        text: "Kōnane is played on a papamū, a board of pits (lua), with ʻiliʻili: dark lava and light coral stones. \
            Every pit starts full, and `a1`, at the bottom left, is dark.\n\n\
            Dark takes **any one** dark stone off the board, and then light takes any one light stone. \
            In the traditional opening, dark's comes from a corner or the piko (centre), and light's from beside the gap.\n\n\
            Here dark has removed `c3`. A ring marks each stone that can move.",
        position: "6x6",
        play: "c3",
    },
    Page {
        title: "Jumping",
        text: "Then turns alternate, and every move is a jump: one stone goes **over a neighbour into the empty pit behind it**, \
            and the neighbour leaves the board.\n\n\
            The stone may jump on **in the same direction**, and may stop after any jump. \
            It never turns, slides or goes diagonally, and you cannot pass.\n\n\
            Write where it starts and where it ends. This double jump is `a3-e3`.",
        position: "oxoxox/xoxoxo/ox.x.x/xo.o.o/oxoxox/xoxoxo d",
        play: "a3-e3",
    },
    Page {
        title: "Winning",
        text: "**Whoever cannot jump on their turn loses.** Captures are not a score, and there are no draws.\n\n\
            Here dark has just played `d4-f4`. Light has more stones, but no jump, so dark wins.\n\n\
            Legend says that King Kamehameha could win in a single move. Take your time.",
        position: "o...o./.o.o../...xo./....../o.o.../xo...o d",
        play: "d4-f4",
    },
];

impl Club {
    pub(in crate::club) async fn rules(&self, request: &Request, number: usize) -> Result {
        let page = PAGES.get(number).ok_or("The rules have no such page.")?;
        let preferences = self.store.read().await?.preferences(request.who.user).await?;
        let (position, play) = diagram_after(page.position, page.play);
        let back = number.checked_sub(1).map(|number| (Control::Rules(number), "Back", Style::Plain));
        let on = match PAGES.get(number + 1) {
            Some(next) => (Control::Rules(number + 1), next.title, Style::Main),
            None => (Control::Lesson(0), "Try the lessons", Style::Main),
        };
        let view = View::card(format!("Rules, {} of {}: {}", number + 1, PAGES.len(), page.title), page.text);
        Ok(request.privately().sees(
            view.board(Picture::new(position).last_move(Some(play)), preferences).buttons(back.into_iter().chain([on])),
        ))
    }
}
