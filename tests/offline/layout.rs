//! What docs/architecture.md says of the source.

use std::fs;
use std::path::Path;

/// Each layer may import only later ones.
const LAYERS: &str =
    "cli discord terminal scheduler handlers outbox views commands wording store runtime model render engine rules";

fn source(folder: &Path) -> String {
    let read = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => source(&path),
        path => fs::read_to_string(path).unwrap_or_default(),
    };
    fs::read_dir(folder).unwrap().map(read).collect()
}

#[test]
fn dependencies_point_down_and_each_library_is_known_to_one_folder() {
    let layers: Vec<_> = LAYERS.split(' ').collect();
    for (depth, layer) in layers.iter().enumerate() {
        let folder = ["src", "core/src"].map(|root| Path::new(root).join(layer)).into_iter().find(|it| it.exists());
        let code = source(&folder.unwrap());
        for above in &layers[..depth] {
            assert!(!code.contains(&format!("use crate::{above}::")), "{layer} imports {above}");
        }
        for (library, owner) in [("serenity", "discord"), ("sqlx", "store"), ("fluent_bundle", "wording")] {
            assert!(*layer == owner || !code.contains(&format!("use {library}")), "{layer} uses {library}");
        }
    }
}

#[test]
fn every_message_in_the_catalogue_is_used() {
    let (code, catalogue) = (source(Path::new("src")), fs::read_to_string("locales/en/konane.ftl").unwrap());
    let messages = catalogue.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let ids = messages.filter_map(|line| line.split(' ').next());
    assert_eq!(ids.filter(|id| !code.contains(&format!("\"{id}\""))).collect::<Vec<_>>(), [""; 0]);
}
