//! The manual's links lead somewhere, and the README leads to every page.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").canonicalize().unwrap()
}

fn pages_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let all = paths.flat_map(|path| if path.is_dir() { pages_in(&path) } else { vec![path] });
    all.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect()
}

/// The targets of a page's links and pictures, and the anchors of its headings.
fn links_and_anchors(page: &Path) -> (Vec<String>, Vec<String>) {
    let (text, mut heading) = (fs::read_to_string(page).unwrap(), String::new());
    let (mut links, mut anchors) = (Vec::new(), Vec::new());
    for event in Parser::new_ext(&text, Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                links.push(dest_url.into_string());
            }
            Event::Start(Tag::Heading { .. }) => heading.clear(),
            Event::Text(words) | Event::Code(words) => heading += &words,
            Event::End(TagEnd::Heading(_)) => {
                heading.retain(|symbol| symbol.is_alphanumeric() || " -_".contains(symbol));
                anchors.push(heading.to_lowercase().replace(' ', "-"));
            }
            _ => {}
        }
    }
    (links, anchors)
}

/// The file that a link on `page` leads to, if it and its heading exist.
fn follow(page: &Path, link: &str) -> Option<PathBuf> {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() {
        page.into()
    } else {
        page.parent()?.join(file).canonicalize().ok()?
    };
    let has_anchor = || links_and_anchors(&target).1.iter().any(|heading| heading == anchor);
    (anchor.is_empty() || has_anchor()).then_some(target)
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let mut dead = Vec::new();
    let front = ["README.md", "CHANGELOG.md"].map(|page| root().join(page));
    for page in pages_in(&root().join("docs")).iter().chain(&front) {
        let links = links_and_anchors(page).0.into_iter();
        let inner = links.filter(|link| !link.starts_with("https://"));
        dead.extend(
            inner.filter(|link| follow(page, link).is_none()).map(|link| (page.clone(), link)),
        );
    }
    assert!(dead.is_empty(), "{dead:#?}");
}

#[test]
fn a_dead_link_is_noticed() {
    let readme = root().join("README.md");
    assert_eq!(follow(&readme, "#limits").as_ref(), Some(&readme));
    assert_eq!(["#limit", "docs/none.md"].map(|link| follow(&readme, link)), [None, None]);
}

#[test]
fn the_readme_leads_to_every_page() {
    let readme = root().join("README.md");
    let linked: Vec<_> =
        links_and_anchors(&readme).0.iter().filter_map(|link| follow(&readme, link)).collect();
    for page in pages_in(&root().join("docs")) {
        assert!(linked.contains(&page), "{}", page.display());
    }
}
