//! Reading one field at a time, so that no other can cost a move.

use serde::Deserialize;
use serde_json::Value;

pub fn field<'a, T: Deserialize<'a>>(json: &'a Value, pointer: &str) -> Option<T> {
    T::deserialize(json.pointer(pointer)?).ok()
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
