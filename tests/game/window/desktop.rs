//! A display of a test's own, with the game on it. Every wait is for a condition, never for a time.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

use arctangutan::{rules::SCREEN, store::Folders};
use image::RgbaImage;
use tempfile::TempDir;

use super::picture::Picture;
use crate::cli;

/// How many pixels of a new window go across one of the canvas.
const SCALE: u32 = 3;
/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(90);
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// Drawing with no GPU is heavy, so the tests take turns.
static TURN: Mutex<()> = Mutex::new(());

/// A process that ends with the test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Desktop {
    game: Option<Process>,
    _server: Process,
    display: String,
    home: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    /// A display on which a new window has a scale of 3, and an empty folder for saves.
    pub fn new() -> Self {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-screen",
                "0",
                "1536x864x24",
                "-nolisten",
                "tcp",
                "-noreset",
            ])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .expect("Xvfb is installed");
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let (display, home) = (format!(":{}", number.trim()), TempDir::new().unwrap());
        Self { game: None, _server: server, display, home, _turn: turn }
    }

    /// The game's working directory.
    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn folders(&self) -> Folders {
        Folders::under(&self.home().join(cli::SAVES))
    }

    /// Writes a file, by its path from [`home`](Self::home).
    pub fn write(&self, path: impl AsRef<Path>, text: &str) -> PathBuf {
        let path = self.home().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    /// Starts the game, killing any that is running, and gives its window the focus.
    pub fn launch(&mut self, arguments: &[&str]) {
        self.game = None;
        self.wait_for("the old window to go", || self.window().is_none().then_some(()));
        let mut command = cli::command(self.home(), arguments);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        // With an empty configuration, ALSA has no sound card.
        command.env("ALSA_CONFIG_PATH", self.write("alsa.conf", ""));
        command.stderr(File::create(self.home().join("stderr")).unwrap());
        self.game = Some(Process(command.spawn().unwrap()));
        let window = self.wait_for("a window", || self.window());
        self.xdotool(&["windowfocus", "--sync", &window]);
    }

    /// Waits for the game to end by itself, and says whether it ended well.
    pub fn exits_cleanly(&mut self) -> bool {
        let mut game = self.game.take().unwrap();
        self.wait_for("the game to end", || game.0.try_wait().unwrap()).success()
    }

    /// Taps keys in order. They have X's names: `Return`, `Right`, `z`, `ctrl+s`.
    pub fn tap(&self, keys: &[&str]) {
        self.xdotool(&[&["key"], keys].concat());
    }

    /// Sends any other input, such as `keydown Right` or `mousemove 90 40 click 1`.
    pub fn xdotool(&self, arguments: &[&str]) {
        assert!(self.tool("xdotool", arguments).is_some(), "xdotool {arguments:?} failed");
    }

    /// The window's size, as in `1152x648`.
    pub fn window_size(&self) -> Option<String> {
        let geometry = self.tool("xdotool", &["getwindowgeometry", &self.window()?])?;
        Some(String::from_utf8(geometry).ok()?.split_whitespace().last()?.into())
    }

    /// The corner of the display in which a window of this scale lies.
    pub fn screenshot(&self, scale: u32) -> RgbaImage {
        let (width, height) = (SCREEN.x as u32 * scale, SCREEN.y as u32 * scale);
        let corner = format!("{width}x{height}+0+0");
        let arguments = ["-silent", "-window", "root", "-crop", &corner, "-depth", "8", "rgba:-"];
        RgbaImage::from_vec(width, height, self.tool("import", &arguments).unwrap()).unwrap()
    }

    /// The canvas of a window that has the usual scale.
    pub fn picture(&self) -> Picture {
        let window = self.screenshot(SCALE);
        let pixel = |x, y| window[(x * SCALE, y * SCALE)];
        Picture(RgbaImage::from_fn(SCREEN.x as u32, SCREEN.y as u32, pixel))
    }

    /// Waits for a picture in which `look` finds something.
    pub fn see<T>(&self, what: &str, look: impl Fn(&Picture) -> Option<T>) -> T {
        self.wait_for(what, || look(&self.picture()))
    }

    /// Waits for these words to be on the screen, in the small font.
    pub fn read(&self, words: &str) {
        self.see(&format!("the words {words:?}"), |picture| picture.find_text(words));
    }

    /// On giving up, it keeps a screenshot and shows what the game has printed.
    pub fn wait_for<T>(&self, what: &str, mut look: impl FnMut() -> Option<T>) -> T {
        let began = Instant::now();
        while began.elapsed() < PATIENCE {
            match look() {
                Some(found) => return found,
                None => thread::sleep(BETWEEN_LOOKS),
            }
        }
        let test = thread::current().name().unwrap_or_default().replace("::", "-");
        let shot = format!("{}/{test}.png", env!("CARGO_TARGET_TMPDIR"));
        self.tool("import", &["-silent", "-window", "root", &shot]);
        panic!("gave up waiting for {what}; see {shot}\n{}", self.printed());
    }

    /// What the game has written to standard error.
    pub fn printed(&self) -> String {
        fs::read_to_string(self.home().join("stderr")).unwrap_or_default()
    }

    fn window(&self) -> Option<String> {
        let found = self.tool("xdotool", &["search", "--onlyvisible", "--name", "^Arctangutan"])?;
        Some(String::from_utf8(found).ok()?.lines().next()?.into())
    }

    fn tool(&self, name: &str, arguments: &[&str]) -> Option<Vec<u8>> {
        let output = Command::new(name).args(arguments).env("DISPLAY", &self.display).output();
        let output = output.unwrap_or_else(|error| panic!("can't run {name}: {error}"));
        output.status.success().then_some(output.stdout)
    }
}
