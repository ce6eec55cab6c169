//! A replay as a RON file.

use std::{
    io::{self, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;
use ron::{extensions::Extensions, ser::PrettyConfig};

use super::Replay;
use crate::level::{
    Diagnostics,
    reading::{Node, Report, read_text},
};

impl Replay {
    pub fn parse(file: &str, text: &str) -> Result<Self, Diagnostics> {
        Node::root(text)
            .and_then(|root| root.named("Replay")?.read())
            .map_err(|problem| Report::from(problem).finish(file, text))
    }

    pub fn load(path: &Path) -> Result<Self, Diagnostics> {
        Self::parse(&path.display().to_string(), &read_text(path)?)
    }

    pub fn to_ron(&self) -> String {
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        let one_input_a_line = PrettyConfig::new().depth_limit(2).new_line("\n");
        let fields =
            options.to_string_pretty(self, one_input_a_line).expect("a replay is plain data");
        format!("Replay{fields}\n")
    }

    /// Writes the whole file, or leaves what was there.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(self.to_ron().as_bytes())?;
        file.commit()
    }
}
