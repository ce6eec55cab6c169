//! Text in; a level, its layout and its problems out.

use std::{path::Path, sync::Arc};

use super::{
    Cell, Diagnostics, FieldSpans, Layout, Level, MapLayout, Mood, START, Schema, Secrets, Source,
    Theme, Things, legend, lettering, lint,
    map::Map,
    reading::{Node, Problem, Report, read_text},
    schema::{build, read_fields},
    sign::one_line,
};
use crate::rules::Physics;

crate::schema! {
    /// The fields of `Level(…)`, but for `map` and `legend`, which keep their places in the text.
    pub struct Header {
        /// what the menus call the level
        name: Option<Arc<str>> = None, called("the level's name");
        /// who made it
        author: Option<Arc<str>> = None, called("the author's name");
        /// how well the ground grips
        physics: Option<Physics> = None;
        /// the scenery and the music
        theme: Option<Theme> = None;
        /// the backdrop and the light
        mood: Option<Mood> = None;
    }
}

/// The name of every field of `Level(…)`.
pub fn field_names() -> Vec<&'static str> {
    Header::SHAPE.fields().iter().map(|field| field.name).chain(["map", "legend"]).collect()
}

/// All that came of reading a file.
#[derive(Clone, Debug, Default)]
pub struct Loaded {
    /// Present if there are no errors.
    pub level: Option<Level>,
    /// Present in place of `level` if there are errors but the map could be read. Whatever was
    /// wrong has its default, or is air.
    pub draft: Option<Level>,
    /// Present with either of those.
    pub layout: Option<Layout>,
    pub diagnostics: Diagnostics,
}

impl Loaded {
    /// The level without its warnings, or what is wrong with it.
    pub fn into_result(self) -> Result<Level, Diagnostics> {
        self.level.ok_or(self.diagnostics)
    }
}

impl From<Diagnostics> for Loaded {
    fn from(diagnostics: Diagnostics) -> Self {
        Self { diagnostics, ..Self::default() }
    }
}

/// Reads the level in a file.
pub fn load(path: &Path) -> Loaded {
    read_text(path).map_or_else(Loaded::from, |text| parse(&path.display().to_string(), &text))
}

/// Reads a level. `file_name` is for the diagnostics, and names a level that doesn't name itself.
///
/// ```
/// let loaded = arctangutan::level::parse("hop.ron", "Level(map: r\"\n@.G\n#.#\n\")");
/// let level = loaded.level.unwrap();
/// assert_eq!((level.name.as_str(), level.grid.width()), ("hop", 3));
/// ```
pub fn parse(file_name: &str, text: &str) -> Loaded {
    let mut report = Report::default();
    let (level, layout) = read(file_name, text, &mut report).unzip();
    let (level, draft) = if report.has_errors() { (None, level) } else { (level, None) };
    Loaded { level, draft, layout, diagnostics: report.finish(file_name, text) }
}

fn read(file_name: &str, text: &str, report: &mut Report) -> Option<(Level, Layout)> {
    let root = report.keep(Node::root(text).and_then(|root| root.named("Level")))?;
    let names = field_names();
    let given = root.fields(&names, report);
    let field = |name| given.iter().find(|it| names[it.index] == name);
    if field("map").is_none() && !report.has_errors() {
        report.add(
            root.name()
                .error("this level has no `map`")
                .help("the smallest is `Level(map: r\"@.G\")`, with a row of `###` under it"),
        );
    }
    let value = |name| field(name).map(|it| it.value);
    let header = build(&read_fields(Header::SHAPE.fields(), &given, report));
    let header: Header = report.keep(header.map_err(|message| root.error(message)))?;
    let legend = value("legend").map(|node| legend::read(node, report)).unwrap_or_default();

    let (picture, is_escaped) = report.keep(value("map")?.picture())?;
    let rows = MapLayout::new(text, picture, is_escaped);
    let map = Map::read(text, &rows, &legend::glyphs(&legend), report);
    let Map { grid, start, placed, used } = report.keep(map)?;
    if start.is_none() {
        let help = format!("put a `{START}` where the hero begins");
        report.add(field("map")?.key.error("the map has no start").help(help));
    }
    for entry in legend.iter().filter(|entry| !used.contains(&entry.glyph)) {
        let message = format!("`{}` is in the legend but not on the map", entry.glyph);
        report.add(Problem::warning(entry.key.clone(), message).help("place one, or remove this"));
    }

    let name = header.name.filter(|name| !name.is_empty()).map(|name| name.to_string());
    let name = name.unwrap_or_else(|| {
        let stem =
            one_line(&Path::new(file_name).file_stem().unwrap_or_default().to_string_lossy());
        lettering::check(&stem, "the level's name", root.part(&root.text[..0]), report);
        stem
    });
    let physics = header.physics.unwrap_or_default();
    let level = Level {
        name,
        author: header.author.as_deref().filter(|it| !it.is_empty()).map(String::from),
        physics,
        theme: header.theme.unwrap_or(Theme::for_physics(physics)),
        mood: header.mood.unwrap_or_default(),
        secrets: Secrets::of(&grid, start.unwrap_or_default()),
        grid,
        start: start.unwrap_or(Cell::new(0, 0)),
        things: Things::new(placed),
        origin: rows.origin.clone(),
        source: Source { file_name: file_name.into(), text: text.into() },
    };
    let spans = given.iter().map(|it| FieldSpans {
        name: names[it.index],
        key: it.key.span(),
        value: it.value.span(),
    });
    let layout = Layout { level: root.span(), fields: spans.collect(), legend, map: rows };
    if start.is_some() {
        lint::check(&level, &layout, text, report);
    }
    Some((level, layout))
}
