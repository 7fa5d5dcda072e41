//! Checks request bodies against Discord's OpenAPI description, when `DISCORD_OPENAPI` names it.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use jsonschema::Validator;
use serde_json::{Value, json};

use super::limits::Verdict;

static SPEC: LazyLock<Option<Value>> = LazyLock::new(|| {
    let path = std::env::var_os("DISCORD_OPENAPI")?;
    Some(
        serde_json::from_slice(&std::fs::read(path).expect("DISCORD_OPENAPI names no file"))
            .unwrap(),
    )
});

pub fn check(method: &str, path: &[&str], body: &Value) -> Verdict {
    static VALIDATORS: LazyLock<Mutex<HashMap<String, Arc<Validator>>>> =
        LazyLock::new(Mutex::default);
    if body.is_null() {
        return Ok(());
    }
    let Some(spec) = SPEC.as_ref() else {
        return Ok(());
    };
    let fits = |template: &str| {
        let parts: Vec<_> = template.split('/').skip(1).collect();
        parts.len() == path.len()
            && parts
                .iter()
                .zip(path)
                .all(|(part, given)| part.starts_with('{') || part == given)
    };
    let routes = spec["paths"]
        .as_object()
        .unwrap()
        .iter()
        .filter(|(template, _)| fits(template));
    let (template, route) = routes
        .min_by_key(|(template, _)| template.matches('{').count())
        .ok_or("no such route in the description")?;
    let validator = Arc::clone(VALIDATORS.lock().unwrap().entry(format!("{method} {template}")).or_insert_with(|| {
        let schema = &route[method.to_lowercase()]["requestBody"]["content"]["application/json"]["schema"];
        assert!(schema.is_object(), "{method} {template} takes no body");
        Arc::new(jsonschema::draft202012::new(&json!({ "allOf": [schema], "components": spec["components"] })).unwrap())
    }));
    validator
        .validate(&with_string_ids(body))
        .map_err(|error| format!("at {}: {error}", error.instance_path()))
}

/// The documentation numbers new attachments 0, 1, …, where the description only allows strings.
fn with_string_ids(body: &Value) -> Value {
    let mut body = body.clone();
    for place in ["/attachments", "/data/attachments"] {
        for attachment in body
            .pointer_mut(place)
            .and_then(Value::as_array_mut)
            .into_iter()
            .flatten()
        {
            if attachment["id"].is_number() {
                attachment["id"] = attachment["id"].to_string().into();
            }
        }
    }
    body
}
