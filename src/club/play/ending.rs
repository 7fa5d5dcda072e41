//! How games end, and which endings count.

use crate::club::Club;
use crate::club::records::rating;
use crate::rules::{ByColor, Color};
use crate::store::{self, Ending, Match, Outcome, RatingChange, State, Tally, Task, Time, Victory, Void, Writer};

/// Resignations and timeouts between one pair that count in a day.
pub const MOST_FORFEITS: u32 = 3;

impl Club {
    pub(in crate::club) async fn win(
        &self,
        tx: &mut Writer,
        game: &mut Match,
        winner: Color,
        by: Victory,
    ) -> store::Result<()> {
        match by {
            Victory::Resignation if !game.game.both_have_jumped() => {
                return self.void(tx, game, Void::EarlyResignation).await;
            }
            Victory::Time if !game.game.both_have_jumped() => return self.void(tx, game, Void::EarlyTimeout).await,
            _ => {}
        }
        let now = self.now();
        let (tally, ratings) = match (game.seats.dark.player(), game.seats.light.player()) {
            (Some(dark), Some(light)) => {
                let members = ByColor { dark: dark.member, light: light.member };
                let today = tx.between(members[winner], members[!winner], game.server, now.midnight()).await?;
                if by != Victory::LastJump && today.forfeits >= MOST_FORFEITS {
                    (Tally::TooManyForfeits, None)
                } else {
                    (
                        Tally::Counted,
                        rating::record(tx, game.server, members, winner, now, today.wins + today.losses).await?,
                    )
                }
            }
            _ => (Tally::Practice, None),
        };
        end(tx, game, now, Ending::Won { winner, by, tally }, ratings).await
    }

    pub(in crate::club) async fn void(&self, tx: &mut Writer, game: &mut Match, why: Void) -> store::Result<()> {
        end(tx, game, self.now(), Ending::Void(why), None).await
    }
}

async fn end(
    tx: &mut Writer,
    game: &mut Match,
    at: Time,
    ending: Ending,
    ratings: Option<ByColor<RatingChange>>,
) -> store::Result<()> {
    game.begin_turn(game.turn.after);
    game.state = State::Over(Outcome { at, ending, ratings });
    game.save(tx).await?;
    tx.save_state(game).await?;
    tracing::info!(server = %game.server, game = game.number, ?ending, "game ended");
    tx.owe(game, &Task::Board).await
}
