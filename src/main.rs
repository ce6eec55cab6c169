//! Reads the command line and hands over.

fn main() -> std::process::ExitCode {
    arctangutan::cli::run()
}
