//! A [`ByColor`], held in JSON as dark's value and then light's. This keeps serde out of the public API.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rules::ByColor;

pub fn serialize<S: Serializer>(
    pair: &ByColor<impl Serialize>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    [&pair.dark, &pair.light].serialize(serializer)
}

pub fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<ByColor<T>, D::Error> {
    let [dark, light] = Deserialize::deserialize(deserializer)?;
    Ok(ByColor { dark, light })
}
