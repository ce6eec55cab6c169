"""The levels that are made only to be timed."""

Size = tuple[int, int]

SMALL, LARGEST = (128, 16), (8192, 512)

# Strips of the screen, as (x, y, count), while the hero stands at the start of a `course`.
FEET = (460, 495, 72)
BLOCK = (484, 336, 24)
# The middle of an empty cell, at the left of a row of them, when the editor opens a `course`.
SKY_IN_EDITOR = (358, 400)


def text(rows: list[str], fields: str = "") -> str:
    return f'Level({fields} map: r"\n' + "".join(row + "\n" for row in rows) + '")\n'


def course(size: Size, block: bool = False) -> str:
    """Hurdles from the start to the goal, under floating ledges. `block` puts rock at `BLOCK`."""
    width, height = size

    def repeated(pattern: str) -> str:
        return (pattern * width)[:width]

    rows = [repeated(".")] * (height - 3) + [repeated("#")] * 3
    for y in range(height - 10, 0, -6):
        rows[y] = repeated("." * 20 + "######" + "." * 6)
        rows[y - 1] = repeated("." * 22 + "o" + "." * 41)
    rows[-4] = "." * 11 + "@" + repeated("." * 24 + "##......B.....##")[: width - 14] + "G."
    if block:
        rows[-7] = "." * 11 + "#" + rows[-7][12:]
    return text(rows, "theme: Works, physics: Ice,")


def storm() -> str:
    """A screenful of slow bullets."""
    rows = ["." * 24, ".k." * 8, *["." * 24] * 8, "." * 11 + "@" + "." * 10 + "G.", *["#" * 24] * 3]
    return text(rows, "legend: {'k': Turret(every: 21, speed: 0x0040, spread: 8, range: 400)},")


def standing_still(ticks: int) -> str:
    """A replay in which the hero does nothing and can't be hurt."""
    return f"Replay(assists: (no_damage: true), inputs: [({ticks}, [])])\n"
