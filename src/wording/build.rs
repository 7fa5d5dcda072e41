//! The build script. It lists the translations in `locales/`, so that adding a language takes one file.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut codes: Vec<_> = fs::read_dir("locales")?
        .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
        .collect();
    codes
        .retain(|code| code != "en" && Path::new("locales").join(code).join("konane.ftl").exists());
    codes.sort();
    let entry = |code| {
        format!(
            r#"("{code}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/{code}/konane.ftl"))),"#
        )
    };
    let list = format!("&[{}]", codes.iter().map(entry).collect::<String>());
    fs::write(
        Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("translations.rs"),
        list,
    )
}
