"""Times the real program from outside, beside SuperTux: `python3 benches/process [PART...]`.

It prints the figures of docs/performance.md, which says what it needs and how each is taken.
"""

import argparse
import collections
import os
import random
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import mean, median

import levels
from desktop import HEIGHT, WIDTH, Command, Desktop, Program, Report

ROOT = Path(__file__).resolve().parents[2]
SUPERTUX = [
    "/usr/games/supertux2",
    "--window",
    "--geometry",
    f"{WIDTH}x{HEIGHT}",
    "/usr/share/games/supertux2/levels/world1/welcome_antarctica.stl",
]
PEERS = {"SuperTux": SUPERTUX, "SuperTux --renderer sdl": [*SUPERTUX, "--renderer", "sdl"]}
SIZES = {"small": levels.SMALL, "largest": levels.LARGEST}
# In seconds. The game reports on its pacing every three.
SETTLE, WATCH = 1, 12
LAUNCHES = 7


def show(what: str, figures: str) -> None:
    print(f"{what:<38}{figures}", flush=True)


def spread(seconds: Sequence[float]) -> str:
    return f"median {median(seconds) * 1000:.0f} ms, worst {max(seconds) * 1000:.0f} ms of {len(seconds)}"


def usage(program: Program, seconds: float) -> str:
    whole, main = program.cpu(seconds)
    return f"CPU {whole:5.1f}%  main thread {main:4.1f}%  peak {program.peak_megabytes():.0f} MB"


def pacing(reports: list[Report]) -> str:
    steps, pictures, after_two = (
        mean(report[name] for report in reports)
        for name in ("steps/s", "pictures/s", "after_two_steps")
    )
    return f"steps/s {steps:.1f}  pictures/s {pictures:.1f}  after two steps {after_two:.2f}%"


def rest(seconds: float) -> None:
    """Waits a little longer than this, so as to fall anywhere between two pictures."""
    time.sleep(seconds + random.random() / 30)


def launch(desktop: Desktop, game: Path) -> None:
    """The first launch of each has an empty shader cache. They take turns, to share any noise."""
    commands: dict[str, Command] = {**PEERS, "the title": [game], "a level": [game, "play", "1-1"]}
    times = collections.defaultdict(list)
    for _ in range(1 + LAUNCHES):
        for name, command in commands.items():
            with desktop.running(
                "env", f"XDG_CACHE_HOME={desktop.folder / name}", *command
            ) as program:
                times[name].append(program.first_picture)
                time.sleep(SETTLE)
    for name, (cold, *warm) in times.items():
        show(name, f"{spread(warm)}; first ever {cold * 1000:.0f} ms")


def peer(desktop: Desktop, _: Path) -> None:
    for name, command in PEERS.items():
        with desktop.running(*command) as program:
            time.sleep(SETTLE)
            desktop.hold("space", SETTLE)
            time.sleep(SETTLE)
            show(name, usage(program, WATCH))


def play(desktop: Desktop, game: Path) -> None:
    reports = []
    for level in sorted(ROOT.glob("levels/[0-9]*.ron")):
        route = ROOT / "routes" / f"{level.stem}.normal.ron"
        with desktop.running(
            game, "play", level, "--replay", route, "--physics", "normal"
        ) as program:
            time.sleep(SETTLE)
            show(level.stem, f"{usage(program, WATCH)}  {pacing(program.reports())}")
            reports += program.reports()
    show("all levels", pacing(reports))


def still(desktop: Desktop, game: Path) -> None:
    screens: dict[str, tuple[Command, list[str]]] = {
        "paused": (["play", "1-1"], ["Escape"]),
        "the title": ([], []),
        "settings": ([], ["Down", "Return"]),
        "the editor": (["edit", ROOT / "levels/gym.ron"], []),
    }
    for name, (arguments, keys) in screens.items():
        with desktop.running(game, *arguments) as program:
            for key in keys:
                time.sleep(SETTLE)
                desktop.hold(key)
            time.sleep(WATCH / 2)
            show(name, usage(program, WATCH / 2))


def keys(desktop: Desktop, game: Path) -> None:
    level = desktop.write("keys.ron", levels.course(levels.SMALL))
    with desktop.running(game, "play", level):
        time.sleep(SETTLE)
        times = []
        for _ in range(30):
            rest(0.8)
            times.append(desktop.time_to_change(levels.FEET, lambda: desktop.key("z", True)))
            desktop.key("z", False)
        show("Jump pressed to feet moved", spread(times))


def bullets(desktop: Desktop, game: Path) -> None:
    level = desktop.write("storm.ron", levels.storm())
    filling, ticks = WATCH, 60 * (2 * WATCH + SETTLE)
    replay = desktop.write("wait.ron", levels.standing_still(ticks))
    rows = subprocess.check_output(
        [game, "trace", level, "--inputs", replay, "--bullets"], text=True
    )
    live = collections.Counter(row.split(",")[0] for row in rows.splitlines())
    fewest = min(live[str(tick)] for tick in range(60 * filling, ticks))
    with desktop.running(game, "play", level, "--replay", replay) as program:
        time.sleep(filling)
        early = len(program.reports())
        show(
            f"at least {fewest} bullets",
            f"{usage(program, WATCH)}  {pacing(program.reports()[early:])}",
        )


def commands(desktop: Desktop, game: Path) -> None:
    def run(*arguments: str | Path) -> tuple[float, float]:
        began = time.perf_counter()
        timed = subprocess.run(
            ["time", "-f", "%M", game, *arguments],
            cwd=desktop.folder,
            check=True,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
        )
        return time.perf_counter() - began, int(timed.stderr.split()[-1]) / 1024

    for name, size in SIZES.items():
        level = desktop.write(f"{name}.ron", levels.course(size))
        route = f"{name}-route.ron"
        for command, *options in (
            ["check"],
            ["solve", "-o", route],
            ["trace", "--inputs", route],
            ["map", "-o", "map.png"],
        ):
            seconds, megabytes = zip(
                *(run(command, level, *options) for _ in range(3)), strict=True
            )
            show(f"{command}, {name}", f"{spread(seconds)}; peak {max(megabytes):.0f} MB")
        with desktop.running(game, "play", level, "--replay", route) as program:
            show(f"play, {name}", f"{usage(program, WATCH)}  {pacing(program.reports())}")


def reload(desktop: Desktop, game: Path) -> None:
    def replace(text: str) -> None:
        desktop.write("reload.tmp", text).replace(desktop.folder / "reload.ron")

    for name, size in SIZES.items():
        versions = [levels.course(size, block) for block in (False, True)]
        level = desktop.write("reload.ron", versions[0])
        saves: dict[str, Callable[[str], object]] = {
            "in place": level.write_text,
            "by rename": replace,
        }
        with desktop.running(game, "play", level):
            time.sleep(SETTLE)
            for how, save in saves.items():
                times = []
                for text in versions[::-1] * 10:
                    rest(0.3)
                    times.append(desktop.time_to_change(levels.BLOCK, partial(save, text)))
                show(f"saved {how}, {name}", spread(times))


def editor(desktop: Desktop, game: Path) -> None:
    def click() -> None:
        desktop.button(True)
        desktop.button(False)

    for name, size in SIZES.items():
        level = desktop.write(f"edit-{name}.ron", levels.course(size))
        with desktop.running(game, "edit", level) as program:
            times = []
            for x in range(levels.SKY_IN_EDITOR[0], WIDTH - 64, 64):
                desktop.point(x, levels.SKY_IN_EDITOR[1])
                rest(SETTLE / 2)
                times.append(desktop.time_to_change((x - 8, levels.SKY_IN_EDITOR[1], 16), click))
            show(f"opening, {name}", f"{program.first_picture * 1000:.0f} ms")
            show(f"a stroke, {name}", f"{spread(times)}; peak {program.peak_megabytes():.0f} MB")


PARTS = {
    part.__name__: part
    for part in (launch, peer, play, still, keys, bullets, commands, reload, editor)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {' '.join(PARTS)}")
    parser.add_argument("--game", type=Path, default=ROOT / "target/debug/arctangutan")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part named {unknown.pop()}")
    with tempfile.TemporaryDirectory() as folder, Desktop(Path(folder)) as desktop:
        for name in options.parts or PARTS:
            print(f"\n{name} (load average {os.getloadavg()[0]:.1f})")
            PARTS[name](desktop, options.game.resolve())


main()
