//! `aim`: how far each aiming method is from the true angle.

mod errors;
mod heat_map;

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use clap::{Args, ValueEnum, builder::PossibleValue};
use errors::{REACH, Summary};

use super::{
    Outcome,
    output::{self, Format},
};
use crate::rules::{Aim, Pixel};

/// Print each aiming method's errors, or draw them as heat maps
#[derive(Args)]
pub(super) struct AimErrors {
    /// Only this method
    #[arg(long, ignore_case = true)]
    method: Option<Aim>,
    /// Print dx,dy,angle for every offset up to 255, with the angle in 65,536ths of a turn
    #[arg(long, requires = "method")]
    csv: bool,
    /// Draw the errors as heat maps
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
}

impl AimErrors {
    pub fn run(self) -> Outcome {
        let methods = self.method.as_ref().map_or(&Aim::ALL[..], std::slice::from_ref);
        if let Some(path) = &self.png {
            Format::Png.claim(path)?;
            output::write_png(path, heat_map::draw(methods))?;
        }
        let mut out = BufWriter::new(io::stdout().lock());
        match self.method {
            Some(method) if self.csv => write_csv(&mut out, method)?,
            _ => write_table(&mut out, methods)?,
        }
        Ok(out.flush()?)
    }
}

fn write_csv(out: &mut impl Write, method: Aim) -> io::Result<()> {
    writeln!(out, "dx,dy,angle")?;
    for dy in -REACH..=REACH {
        for dx in -REACH..=REACH {
            writeln!(out, "{dx},{dy},{}", method.angle(Pixel::new(dx, dy)).0)?;
        }
    }
    Ok(())
}

fn write_table(out: &mut impl Write, methods: &[Aim]) -> io::Result<()> {
    writeln!(out, "method  mean error  worst error  worst miss")?;
    for &method in methods {
        let Summary { mean, worst, miss } = Summary::of(method);
        writeln!(out, "{method:<6}  {mean:>9.3}°  {worst:>10.3}°  {miss:>7.1} px")?;
    }
    writeln!(out, "\nOver every offset up to {REACH} px, in 360ths of a turn.")?;
    writeln!(out, "A miss is the distance times the sine of the error.")
}

impl ValueEnum for Aim {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Konami => "konami",
            Self::Cyclon => "cyclon",
            Self::Sharp => "sharp",
        }))
    }
}
