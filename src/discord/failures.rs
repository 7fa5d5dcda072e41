//! The log of requests that failed. A cause is told once an hour, however many moves meet it.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use tokio::time::Instant;

use super::errors::{Meaning, RestError};
use crate::lock;

const QUIET_FOR: Duration = Duration::from_hours(1);
/// Further causes are not told until older ones have been quiet for their hour.
const MOST_CAUSES: usize = 1_000;

#[derive(Default)]
pub struct Failures(Mutex<HashMap<String, Told>>);

struct Told {
    at: Instant,
    repeats: u64,
}

impl Failures {
    /// `request` must hold no token.
    pub fn note(&self, request: &str, error: &RestError) {
        let Some(repeats) = self.untold(cause(request, error)) else {
            return;
        };
        let repeats = (repeats > 0).then_some(repeats);
        match error.meaning {
            Meaning::MessageGone | Meaning::ThreadExists => {
                tracing::info!(repeats, "{request} failed: {error}");
            }
            _ => tracing::warn!(repeats, "{request} failed: {error}"),
        }
    }

    /// If it is time to tell of `cause`: how often it has been met since it was last told.
    fn untold(&self, cause: String) -> Option<u64> {
        let mut causes = lock(&self.0);
        if let Some(told) = causes.get_mut(&cause)
            && told.at.elapsed() < QUIET_FOR
        {
            told.repeats += 1;
            return None;
        }
        let repeats = causes.remove(&cause).map_or(0, |told| told.repeats);
        if causes.len() >= MOST_CAUSES {
            causes.retain(|_, told| told.at.elapsed() < QUIET_FOR);
        }
        if causes.len() >= MOST_CAUSES {
            return None;
        }
        let at = Instant::now();
        causes.insert(cause, Told { at, repeats: 0 });
        Some(repeats)
    }
}

/// Ids, positions in lists and waits differ from move to move. A missing permission is one channel's own.
fn cause(request: &str, error: &RestError) -> String {
    let channel = match error.meaning {
        Meaning::Forbidden => request.split('/').nth(2),
        _ => None,
    };
    let detail = match error.meaning {
        Meaning::MustWait => "",
        _ => &error.cause,
    };
    let words = format!("{request} {detail}").replace(char::is_numeric, "");
    format!("{words} {} {channel:?}", error.code)
}

#[cfg(test)]
mod tests {
    use reqwest::StatusCode;
    use serde_json::json;

    use super::*;

    fn refusal(status: u16, code: u64) -> RestError {
        RestError::refusal(
            StatusCode::from_u16(status).unwrap(),
            &json!({ "code": code }),
        )
    }

    #[test]
    fn only_a_missing_permission_is_told_for_each_channel() {
        let of = |channel: u64, error| cause(&format!("POST /channels/{channel}/messages"), &error);
        assert_eq!(of(1, refusal(400, 50_035)), of(22, refusal(400, 50_035)));
        assert_ne!(of(1, refusal(400, 50_035)), of(1, refusal(400, 50_006)));
        assert_ne!(of(1, refusal(403, 50_013)), of(2, refusal(403, 50_013)));
    }

    #[tokio::test(start_paused = true)]
    async fn a_cause_that_lasts_is_told_again_with_its_count() {
        let failures = Failures::default();
        let meet = || failures.untold("cause".to_owned());
        assert_eq!([meet(), meet(), meet()], [Some(0), None, None]);
        tokio::time::advance(QUIET_FOR).await;
        assert_eq!([meet(), meet()], [Some(2), None]);
    }
}
