//! Names every sheet and sound in `assets/` as a constant, and gathers the built-in levels.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

/// As `tools/bake/src/font` lays a page out. The origin is at the top of a line of text.
const FONT_PAGE: &str = "cell: (13, 17), origin: (1, 4), frames: 32, rows: 16, ticks: 0";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=routes");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("sheets.rs"), sheets()?)?;
    fs::write(out.join("sounds.rs"), sounds()?)?;
    copy_levels(&out.join("levels"))
}

/// A `Sheet` for each entry of each index, and for each page of the font.
fn sheets() -> io::Result<String> {
    let (mut code, mut all, mut font) = (String::new(), String::new(), String::new());
    for folder in ["sprites", "scenery", "font"] {
        let read = |file: &str| fs::read_to_string(format!("assets/{folder}/{file}"));
        let index = if folder == "font" { None } else { Some(read("index.ron")?) };
        for (name, cells) in read("trim.txt")?.lines().filter_map(|line| line.split_once(' ')) {
            let layout = index.as_ref().map_or(FONT_PAGE, |index| layout(index, name));
            let (constant, trim) = (name.to_uppercase(), trim(cells));
            code += &format!(
                "static {constant}_ENTRY: Entry = Entry {{ folder: {folder:?}, name: {name:?}, \
                 layout: Layout {{ {layout} }}, trim: b\"{trim}\" }};\n\
                 /// `{folder}/{name}.png`\n\
                 pub const {constant}: Sheet = Sheet(&{constant}_ENTRY);\n"
            );
            *if index.is_some() { &mut all } else { &mut font } += &format!("{constant}, ");
        }
    }
    Ok(format!(
        "{code}/// Every sprite and piece of scenery.\npub static ALL: &[Sheet] = &[{all}];\n\
         /// Each page of the font, followed by its outlines.\n\
         pub static FONT_PAGES: &[Sheet] = &[{font}];\n"
    ))
}

/// The fields of a sheet's line in an `index.ron`, which read as Rust just as they are.
fn layout<'a>(index: &'a str, name: &str) -> &'a str {
    let opening = format!("{name:?}: (");
    let fields = |line: &'a str| line.trim().strip_prefix(&opening)?.strip_suffix("),");
    index.lines().find_map(fields).unwrap_or_else(|| panic!("`{name}` is not in its index.ron"))
}

/// The numbers of a line of `trim.txt` as two bytes each, since a byte string compiles quickly.
fn trim(cells: &str) -> String {
    let numbers = cells.split([' ', ',']).map(|number| number.parse().expect("the baker wrote it"));
    numbers.flat_map(u16::to_le_bytes).collect::<Vec<u8>>().escape_ascii().to_string()
}

/// A `Track` for each file whose name starts with `music_`, and a `Sound` for each of the others.
fn sounds() -> io::Result<String> {
    let mut names = Vec::new();
    for entry in fs::read_dir("assets/sound")? {
        names.extend(entry?.file_name().to_string_lossy().strip_suffix(".ogg").map(String::from));
    }
    names.sort();
    let (mut code, mut effects) = (String::new(), String::new());
    for name in names {
        let constant = name.to_uppercase();
        let kind = if name.starts_with("music_") { "Track" } else { "Sound" };
        code += &format!(
            "/// `sound/{name}.ogg`\npub const {constant}: {kind} = {kind}::new({name:?});\n"
        );
        if kind == "Sound" {
            effects += &format!("{constant}, ");
        }
    }
    Ok(format!(
        "{code}/// Every sound but the music.\npub static EFFECTS: &[Sound] = &[{effects}];\n"
    ))
}

/// In a checkout the game reads `levels/` itself, so editing a level shouldn't cost a rebuild.
/// The embedded levels are therefore copies, which a dev build renews along with their routes.
fn copy_levels(copies: &Path) -> io::Result<()> {
    if env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed=levels");
    }
    if copies.exists() {
        fs::remove_dir_all(copies)?;
    }
    fs::create_dir(copies)?;
    for entry in fs::read_dir("levels")? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            fs::copy(entry.path(), copies.join(entry.file_name()))?;
        }
    }
    Ok(())
}
