"""An Xvfb display with one program on it, watched from outside: its pixels, CPU and memory."""

import contextlib
import ctypes
import mmap
import os
import re
import struct
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Self

Command = Sequence[str | Path]
# A line of pacing figures, by name.
Report = dict[str, float]

WIDTH, HEIGHT = 1152, 648
BYTES_PER_PIXEL = 4
PATIENCE = 60
BETWEEN_LOOKS = 0.001

x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
x11.XOpenDisplay.restype = ctypes.c_void_p
x11.XStringToKeysym.restype = ctypes.c_ulong
x11.XKeysymToKeycode.restype = ctypes.c_ubyte


def wait_for(what: str, look: Callable[[], bool]) -> float:
    """The seconds until `look()` is true."""
    began = time.perf_counter()
    while not look():
        if time.perf_counter() - began > PATIENCE:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(BETWEEN_LOOKS)
    return time.perf_counter() - began


class Desktop:
    """Xvfb keeps its screen in a file, so looking at it costs the server nothing."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        screen = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", str(folder)]
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", *screen],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        assert self.server.stdout
        name = ":" + self.server.stdout.readline().strip()
        self.display = ctypes.c_void_p(x11.XOpenDisplay(name.encode()))
        self.environment = {
            "PATH": os.environ["PATH"],
            "DISPLAY": name,
            "HOME": str(folder),
            "XDG_CACHE_HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "ARCTANGUTAN_STATS": "1",
        }
        # Left to itself, the game would take only three quarters of the screen.
        config = folder / ".config" / "arctangutan"
        config.mkdir(parents=True, exist_ok=True)
        (config / "settings.ron").write_text("(version: 1, contents: (scale: 3))")
        with open(folder / "Xvfb_screen0", "rb") as file:
            self.file = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self.first_pixel = len(self.file) - WIDTH * HEIGHT * BYTES_PER_PIXEL

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        x11.XCloseDisplay(self.display)
        self.server.terminate()
        self.server.wait()

    def write(self, name: str, text: str) -> Path:
        (self.folder / name).write_text(text)
        return self.folder / name

    def pixels(self, x: int, y: int, count: int) -> list[int]:
        """Part of one row of the screen."""
        start = self.first_pixel + (y * WIDTH + x) * BYTES_PER_PIXEL
        return [pixel & 0xFFFFFF for pixel in struct.unpack_from(f"<{count}I", self.file, start)]

    def has_picture(self) -> bool:
        """Whether the middle of the screen holds anything but one flat colour."""
        return any(
            len(set(self.pixels(WIDTH // 4, y, WIDTH // 2))) > 1
            for y in range(HEIGHT // 4, HEIGHT * 3 // 4, HEIGHT // 12)
        )

    def time_to_change(self, strip: tuple[int, int, int], act: Callable[[], object]) -> float:
        """The seconds from `act()` until most of a strip of pixels, (x, y, count), is different."""
        before = self.pixels(*strip)
        act()

        def changed() -> int:
            return sum(old != new for old, new in zip(before, self.pixels(*strip), strict=True))

        return wait_for("the picture to change", lambda: changed() > len(before) / 2)

    def key(self, name: str, down: bool) -> None:
        symbol = ctypes.c_ulong(x11.XStringToKeysym(name.encode()))
        xtest.XTestFakeKeyEvent(self.display, x11.XKeysymToKeycode(self.display, symbol), down, 0)
        x11.XFlush(self.display)

    def hold(self, name: str, seconds: float = 0.1) -> None:
        self.key(name, True)
        time.sleep(seconds)
        self.key(name, False)

    def point(self, x: int, y: int) -> None:
        xtest.XTestFakeMotionEvent(self.display, 0, x, y, 0)
        x11.XFlush(self.display)

    def button(self, down: bool) -> None:
        xtest.XTestFakeButtonEvent(self.display, 1, down, 0)
        x11.XFlush(self.display)

    @contextlib.contextmanager
    def running(self, *command: str | Path) -> Iterator["Program"]:
        """Starts a program, waits for its first picture, and gives it the keyboard."""
        wait_for("an empty screen", lambda: not self.has_picture())
        program = Program(command, self)
        try:
            wait_for(f"a picture from {command}", self.has_picture)
            program.first_picture = time.perf_counter() - program.launched
            focus = [
                "xdotool",
                "search",
                "--onlyvisible",
                "--name",
                "Arctangutan|SuperTux",
                "windowfocus",
            ]
            subprocess.run(focus, env=self.environment, check=True)
            yield program
        finally:
            program.process.kill()
            program.process.wait()


class Program:
    # The seconds from its launch.
    first_picture: float

    def __init__(self, command: Command, desktop: Desktop) -> None:
        self.log = desktop.folder / "log"
        with open(self.log, "w") as log:
            self.launched = time.perf_counter()
            self.process = subprocess.Popen(
                command, env=desktop.environment, cwd=desktop.folder, stdout=log, stderr=log
            )
        self.proc = Path(f"/proc/{self.process.pid}")

    def cpu(self, seconds: float) -> tuple[float, float]:
        """Watches for a while. Gives the percent of a core that all threads took, and the main one."""

        def sample() -> dict[int, int]:
            threads = (self.proc / "task").iterdir()
            return {int(it.name): int((it / "schedstat").read_text().split()[0]) for it in threads}

        before, began = sample(), time.perf_counter_ns()
        time.sleep(seconds)
        after, elapsed = sample(), time.perf_counter_ns() - began
        shares = {id: 100 * (spent - before.get(id, 0)) / elapsed for id, spent in after.items()}
        return sum(shares.values()), shares[self.process.pid]

    def peak_megabytes(self) -> float:
        return int(re.findall(r"VmHWM:\s*(\d+)", (self.proc / "status").read_text())[0]) / 1024

    def reports(self) -> list[Report]:
        """Each line of pacing figures that the game has printed."""
        lines = re.findall(r"^stats: (.*)", self.log.read_text(), re.MULTILINE)
        return [{name: float(n) for name, n in re.findall(r"(\S+)=([\d.]+)", it)} for it in lines]
