//! Hands over to the command line, or waits for the page.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    arctangutan::cli::run()
}

#[cfg(target_family = "wasm")]
fn main() {
    arctangutan::web::report_panics();
}
