//! What docs/architecture.md says of the source.

use std::fs;
use std::path::Path;

use crate::imports::Imports;

/// Each layer may import only later ones.
const LAYERS: &str = "cli discord terminal scheduler handlers outbox views commands wording store runtime model render engine rules";

/// Each with the one layer that may use it.
const LIBRARIES: [(&str, &str); 4] = [
    ("serenity", "discord"),
    ("sqlx", "store"),
    ("fluent_bundle", "wording"),
    ("image", "render"),
];

fn source(folder: &Path) -> String {
    let read = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => source(&path),
        path => fs::read_to_string(path).unwrap_or_default(),
    };
    fs::read_dir(folder).unwrap().map(read).collect()
}

fn imports() -> Imports {
    Imports::of(&["src", "core/src"])
}

#[test]
fn dependencies_point_down_and_each_library_is_known_to_one_folder() {
    let imports = imports();
    let depth = |layer: &str| {
        LAYERS
            .split(' ')
            .position(|other| other == layer)
            .expect(layer)
    };
    for (module, paths) in &imports.0 {
        for path in paths {
            if let Some(owner) = imports.owner(path) {
                assert!(
                    depth(&owner[0]) >= depth(&module[0]),
                    "{module:?} uses {path:?}"
                );
            }
            for (library, owner) in LIBRARIES {
                assert!(
                    module[0] == owner || !path.starts_with(&["".into(), library.into()]),
                    "{module:?} uses {library}"
                );
            }
        }
    }
}

#[test]
fn no_modules_of_a_folder_use_each_other_in_a_circle() {
    let circles = imports().circles();
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn a_circle_is_seen_through_every_form_of_import() {
    let circles =
        |one: &str| {
            let files = [
                ("rules", "mod one; mod other; pub use other::Other;"),
                ("rules::one", one),
                ("rules::other", "use super::one::One;"),
            ];
            Imports::of_files(&files.map(|(module, code)| {
                (module.split("::").map(String::from).collect(), code.into())
            }))
            .circles()
        };
    for form in [
        "use super::other;",
        "use super::{Other as Renamed, self};",
        "use super::other::*;",
        "use crate::{model, rules::{other::{self}}};",
        "fn f() { format!(\"{}\", crate::rules::Other::new()) }",
        "fn f(_: Vec<super::Other>) {}",
        "mod tests { use super::super::Other; }",
    ] {
        assert_eq!(circles(form).len(), 2, "{form}");
    }
    assert!(circles("// use super::other;\nconst TEXT: &str = \"super::other\";").is_empty());
}

#[test]
fn every_message_in_the_catalogue_is_used() {
    let code = source(Path::new("src"));
    let catalogue = fs::read_to_string("locales/en/konane.ftl").unwrap();
    let messages = catalogue
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic));
    let ids = messages.filter_map(|line| line.split(' ').next());
    assert_eq!(
        ids.filter(|id| !code.contains(&format!("\"{id}\"")))
            .collect::<Vec<_>>(),
        [""; 0]
    );
}
