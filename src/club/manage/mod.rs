mod forget;
mod moderation;
mod preferences;
mod settings;

use super::talk::{Result, refuse};

/// Checked on every use, because Discord's own command permissions can be overridden by a server.
fn require(held: bool, permission: &str) -> Result<()> {
    if held { Ok(()) } else { refuse(format!("That needs the **{permission}** permission.")) }
}
