//! The terms of a seek in a control's id, so that nothing is stored before its member has agreed.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::model::{TermsChoice, TimeControl};

pub fn serialize<S: Serializer>(terms: &TermsChoice, serializer: S) -> Result<S::Ok, S::Error> {
    terms.to_words().serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<TermsChoice, D::Error> {
    let [size, opening, clock] = <[Option<String>; 3]>::deserialize(deserializer)?;
    let clock =
        clock.map(|clock| TimeControl::read(&clock).ok_or_else(|| de::Error::custom("no clock")));
    Ok(TermsChoice {
        size: size
            .map(|size| size.parse())
            .transpose()
            .map_err(de::Error::custom)?,
        opening: opening
            .map(|opening| opening.parse())
            .transpose()
            .map_err(de::Error::custom)?,
        time_control: clock.transpose()?,
    })
}
