//! A member who is waiting for any opponent.

use std::time::Duration;

use super::{Player, Rating, SeekId, Standing, TermsChoice, Time, TimeControl, Venue};

/// Seeks that came this close together, or within a quarter of the longer wait, have waited about as long.
const ABOUT_AS_LONG: Duration = Duration::from_mins(5);

#[derive(Clone, Debug)]
pub struct Seek {
    pub id: SeekId,
    /// Under the name that whoever is looking may see.
    pub player: Player,
    /// In the standings that a game with whoever is looking would count for.
    pub standing: Option<Standing>,
    pub venue: Venue,
    /// What is left out fits anything.
    pub terms: TermsChoice,
    /// Whether it reaches beyond its server.
    pub lobby: bool,
    pub expires_at: Time,
}

impl Seek {
    pub fn lasts(terms: TermsChoice) -> Duration {
        terms
            .time_control
            .unwrap_or(TimeControl::LONGEST)
            .offer_lasts()
    }

    pub fn rating(&self, now: Time) -> Option<Rating> {
        self.standing.map(|standing| standing.shown_rating(now))
    }

    fn waited(&self, now: Time) -> Duration {
        now.since(self.expires_at - Self::lasts(self.terms))
    }

    /// One that names no clock waits for a day, but its member will not be at hand for a fast game all that time.
    pub fn are_both_in_time(&self, other: &Self, now: Time) -> bool {
        self.waited(now).max(other.waited(now)) < Self::lasts(self.terms.or(other.terms))
    }

    /// Takes out the seek whose rating is nearest, of those that have waited about as long as any.
    pub fn take_best(
        seeks: &mut Vec<Self>,
        own: impl Fn(&Self) -> Option<Standing>,
        now: Time,
    ) -> Option<Self> {
        let waited = |seek: &Self| seek.waited(now);
        let longest = seeks.iter().map(waited).max()?;
        let enough = longest.saturating_sub(ABOUT_AS_LONG.max(longest / 4));

        let points = |standing: Option<Standing>| standing.unwrap_or_default().rating.rating;
        let gap = |seek: &Self| (points(seek.standing) - points(own(seek))).abs() as u32;
        let patient = (0..seeks.len()).filter(|&index| waited(&seeks[index]) >= enough);
        let best = patient.min_by_key(|&index| gap(&seeks[index]))?;
        Some(seeks.remove(best))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{ChannelId, Home, MemberId, Preferences};

    const NOW: Time = Time(1_800_000_000_000);

    fn seek(minutes: u64, rating: f64) -> Seek {
        let mut standing = Standing::default();
        standing.rating.rating = rating;
        Seek {
            id: SeekId::default(),
            player: Player {
                member: MemberId(1),
                user: None,
                name: None,
                preferences: Preferences::default(),
            },
            standing: Some(standing),
            venue: Venue {
                home: Home::Global,
                channel: ChannelId(1),
                parent: None,
            },
            terms: TermsChoice::default(),
            lobby: true,
            expires_at: NOW + Duration::from_mins(24 * 60 - minutes),
        }
    }

    #[test]
    fn a_nearer_rating_goes_first_only_among_those_who_have_waited_about_as_long() {
        let mut seeks = vec![
            seek(600, 1_900.0),
            seek(500, 1_700.0),
            seek(4, 1_600.0),
            seek(0, 1_500.0),
        ];
        let order = std::iter::from_fn(|| Seek::take_best(&mut seeks, |_| None, NOW)?.rating(NOW));
        assert!(
            order
                .map(|rating| rating.points)
                .eq([1_700.0, 1_900.0, 1_500.0, 1_600.0])
        );
    }
}
