//! Which module uses which, read from the source's tokens so that every form of path is seen.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A module, or any other path, by its segments.
pub type Segments = Vec<String>;

/// Each module, from its crate's root, with every path that its code names.
pub struct Imports(pub BTreeMap<Segments, BTreeSet<Segments>>);

impl Imports {
    /// The roots are merged, since the bot re-exports the core's modules under their own names.
    pub fn of(roots: &[&str]) -> Self {
        let mut files = Vec::new();
        for root in roots {
            read_folder(Path::new(root), &[], &mut files);
        }
        Self::of_files(&files)
    }

    pub fn of_files(files: &[(Segments, String)]) -> Self {
        let modules: BTreeSet<_> = files.iter().map(|(module, _)| module.clone()).collect();
        let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
        for (module, code) in files {
            let mut paths = Vec::new();
            find_paths(code.parse().unwrap(), module, &modules, &mut paths);
            imports.entry(module.clone()).or_default().extend(paths);
        }
        Self(imports)
    }

    /// The module that defines what `path` names, following re-exports. `None` for another crate's.
    pub fn owner(&self, path: &[String]) -> Option<Segments> {
        let depth = (1..=path.len())
            .take_while(|&depth| self.0.contains_key(&path[..depth]))
            .last()?;
        let (module, rest) = path.split_at(depth);
        let is_reexport = |other: &&Segments| {
            other.starts_with(module)
                && other.len() > depth + 1
                && other.last() == rest.first()
                && self.0.contains_key(&other[..=depth])
        };
        match self.0[module].iter().find(is_reexport) {
            Some(origin) => self.owner(origin),
            None => Some(module.to_vec()),
        }
    }

    /// Circles among the modules of one folder, in which a subfolder counts as one module.
    pub fn circles(&self) -> BTreeSet<String> {
        let mut uses = BTreeMap::<&[String], BTreeSet<Segments>>::new();
        for (module, paths) in &self.0 {
            for owner in paths.iter().filter_map(|path| self.owner(path)) {
                let shared = module
                    .iter()
                    .zip(&owner)
                    .take_while(|(one, other)| one == other)
                    .count();
                if shared < module.len().min(owner.len()) {
                    uses.entry(&module[..=shared])
                        .or_default()
                        .insert(owner[..=shared].to_vec());
                }
            }
        }
        uses.keys()
            .filter_map(|start| shortest_circle(&uses, start))
            .collect()
    }
}

fn shortest_circle(
    uses: &BTreeMap<&[String], BTreeSet<Segments>>,
    start: &[String],
) -> Option<String> {
    let mut trails = std::collections::VecDeque::from([vec![start]]);
    let mut seen = BTreeSet::new();
    while let Some(trail) = trails.pop_front() {
        for next in uses.get(trail[trail.len() - 1]).into_iter().flatten() {
            if next == start {
                return Some(
                    trail
                        .iter()
                        .map(|module| module.join("::"))
                        .collect::<Vec<_>>()
                        .join(" → "),
                );
            }
            if seen.insert(next) {
                trails.push_back([&trail[..], &[next]].concat());
            }
        }
    }
    None
}

fn read_folder(folder: &Path, module: &[String], files: &mut Vec<(Segments, String)>) {
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let child = [module, std::slice::from_ref(&name)].concat();
        if path.is_dir() {
            read_folder(&path, &child, files);
        } else if path.extension().is_some_and(|extension| extension == "rs") && !module.is_empty()
        {
            files.push((
                if name == "mod" {
                    module.to_vec()
                } else {
                    child
                },
                fs::read_to_string(path).unwrap(),
            ));
        }
    }
}

/// In `use` items, expressions, types, attributes and the arguments of macros alike.
fn find_paths(
    code: TokenStream,
    module: &[String],
    modules: &BTreeSet<Segments>,
    found: &mut Vec<Segments>,
) {
    let tokens: Vec<_> = code.into_iter().collect();
    let mut rest = &tokens[..];
    while let Some(first) = rest.first() {
        match rest {
            [
                TokenTree::Ident(keyword),
                TokenTree::Ident(name),
                TokenTree::Group(body),
                ..,
            ] if keyword == "mod" => {
                find_paths(
                    body.stream(),
                    &[module, &[name.to_string()]].concat(),
                    modules,
                    found,
                );
                rest = &rest[3..];
            }
            [TokenTree::Ident(_), after @ ..] if begins_with_separator(after) => {
                let mut written = Vec::new();
                rest = expand(rest, Vec::new(), &mut written);
                found.extend(written.iter().map(|path| from_root(path, module, modules)));
            }
            _ => {
                if let TokenTree::Group(group) = first {
                    find_paths(group.stream(), module, modules, found);
                }
                rest = &rest[1..];
            }
        }
    }
}

fn begins_with_separator(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [TokenTree::Punct(one), TokenTree::Punct(other), ..] if [one.as_char(), other.as_char()] == [':'; 2])
}

/// Reads one path, which braces may fork. Returns the tokens after it.
fn expand<'a>(
    tokens: &'a [TokenTree],
    mut path: Segments,
    found: &mut Vec<Segments>,
) -> &'a [TokenTree] {
    match tokens {
        [TokenTree::Ident(name), rest @ ..] => {
            path.push(name.to_string());
            if begins_with_separator(rest) {
                return expand(&rest[2..], path, found);
            }
            found.push(path);
            rest
        }
        [TokenTree::Group(forks), rest @ ..] if forks.delimiter() == Delimiter::Brace => {
            let forks: Vec<_> = forks.stream().into_iter().collect();
            for fork in forks
                .split(|token| matches!(token, TokenTree::Punct(comma) if comma.as_char() == ','))
            {
                expand(fork, path.clone(), found);
            }
            rest
        }
        _ => {
            found.push(path);
            tokens
        }
    }
}

fn from_root(path: &[String], module: &[String], modules: &BTreeSet<Segments>) -> Segments {
    let supers = path
        .iter()
        .take_while(|segment| *segment == "super")
        .count();
    let mut whole = match path[0].as_str() {
        "crate" | "konane_core" => path[1..].to_vec(),
        "super" => [&module[..module.len() - supers], &path[supers..]].concat(),
        _ if path[0] == "self" || modules.contains(&[module, &path[..1]].concat()) => {
            [module, path].concat()
        }
        // Another crate, or a name that a `use` has brought in.
        _ => [&[String::new()], path].concat(),
    };
    whole.retain(|segment| segment != "self");
    whole
}
