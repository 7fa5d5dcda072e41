//! A member who is waiting for any opponent.

use super::{Player, SeekId, TermsChoice, Venue};

#[derive(Clone, Debug)]
pub struct Seek {
    pub id: SeekId,
    /// Under the name that whoever is looking may see.
    pub player: Player,
    pub venue: Venue,
    /// What is left out fits anything.
    pub terms: TermsChoice,
    /// Whether it reaches beyond its server.
    pub lobby: bool,
}
