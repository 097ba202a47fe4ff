"""Times each feature of the release binary at its usual size and at ten times it.

Prints a Markdown table of CPU time, launch included. Work that grows in line with
the job has a ratio of 10 or less. Needs a Unix.
Usage: python3 benches/scale.py [PATH_TO_UNDERCROFT [SEED]]
"""

import os
import random
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

BINARY = os.path.abspath(sys.argv[1] if sys.argv[1:] else "target/dist/undercroft")
SEED = int(sys.argv[2]) if sys.argv[2:] else 8128
STEPS = ["left", "right", "up", "down"]
STYLES = ["rooms", "caves", "halls", "catacombs"]
SAVE = Path("game.save")

# The built-in dungeon, with a hero who outlasts any number of turns.
IMMORTAL = """game = "rogue"
extends = "rogue"
stats.maxhp.start = 1000000
stats.hp.start = 1000000
"""


@dataclass(frozen=True)
class Job:
    """One run of the binary."""

    command: str
    lines: str = ""
    # What makes the save that this job opens.
    played: "Job | None" = None

    def run(self) -> float:
        """The CPU seconds that it takes."""
        SAVE.unlink(missing_ok=True)
        if self.played:
            self.played.run()
        before = cpu_seconds()
        subprocess.run(
            [BINARY, *self.command.split()],
            input=self.lines.encode(),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            check=True,
        )
        return cpu_seconds() - before

    def milliseconds(self) -> float:
        """The least of three runs, or one run if that is long."""
        first = self.run()
        return 1000 * (first if first > 0.5 else min(first, self.run(), self.run()))


# The work, what grows in it, and its job at a scale of 1 or 10.
Row = tuple[str, str, Callable[[int], Job]]
Content = Callable[[int], str]


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def written(name: str, scale: int, text: str) -> str:
    path = Path(f"{name}-{scale}.toml")
    path.write_text(text)
    return path.name


def stretched(side: int, scale: int) -> int:
    """A side of a map whose area is scaled."""
    return int(side * scale**0.5 + 0.5)


def generated_floors(count: int, scale: int, enemies: int) -> str:
    size = f"width = {stretched(56, scale)}, height = {stretched(22, scale)}"
    counts = f"enemies = {enemies * scale}, potions = {2 * scale}, chests = {scale}"
    return "".join(
        f'[[floors]]\ngenerate = {{ style = "{STYLES[floor % 4]}", {size}, {counts} }}\n'
        for floor in range(count)
    )


def wide(scale: int) -> str:
    return written("wide", scale, IMMORTAL + generated_floors(6, scale, 10))


def empty(scale: int) -> str:
    return written("empty", scale, IMMORTAL + generated_floors(2, scale, 0))


def deep(scale: int) -> str:
    """Floors past the tenth have no enemies that spawn, so rats are sent down."""
    rats = "enemies.rat.spawn.floors = [1, 1000]\n"
    return written("deep", scale, IMMORTAL + rats + generated_floors(10 * scale, 1, 10))


def varied(scale: int) -> str:
    kinds = "".join(
        f'items.blade{n} = {{ kind = "weapon", name = "Blade", damage = "1d{n + 2}" }}\n'
        f'enemies.beast{n} = {{ like = "rat", glyph = "{chr(0x13000 + n)}", spawn = {{}} }}\n'
        for n in range(100 * scale)
    )
    return written("varied", scale, IMMORTAL + kinds + generated_floors(10, 1, 10))


@cache
def maze(scale: int) -> str:
    """Scattered walls, and 12 encounters for each 15x23 cells."""
    chance = random.Random(SEED)
    height, width = stretched(15, scale), stretched(23, scale)
    cells = chance.choices(".#", [7, 3], k=height * width)
    # The top row and the last column are kept free of walls, so that there is a way out.
    cells[:width], cells[width - 1 :: width] = ["."] * width, ["."] * height
    places = chance.sample(range(2, len(cells) - 1), 12 * scale - 1)
    for count, place in enumerate(places):
        cells[place] = "ET"[count % 2]
    cells[0], cells[1], cells[-1] = "STG"
    rows = ("".join(cells[at : at + width]) for at in range(0, len(cells), width))
    text = 'game = "puzzle"\nmap = """\n' + "\n".join(rows) + '"""\nhero.health = 300\n'
    for rank in range(6 * scale):
        health, damage = chance.randint(20, 60 + rank), chance.randint(3, 12)
        weapon = f'kind = "weapon"\ndamage = {10 + rank}'
        potion = f'kind = "health_potion"\npoints = {chance.randint(10, 40)}'
        text += f"[[enemies]]\nhealth = {health}\nweapon.damage = {damage}\n"
        text += f"[[treasures]]\n{potion if rank % 3 else weapon}\n"
    return written("maze", scale, text)


def war(scale: int) -> str:
    """The troops and the monsters' numbers grow together."""
    text = f"""game = "army"
coins = {180 * scale}
income = {20 * scale}
round_limit = 30
disbanding = true
units.archer = {{ price = 10, health = 12, damage = 8 }}
units.giant = {{ price = 20, health = 60, damage = 3 }}
units.healer = {{ price = 15, health = 15, healing = 7 }}
potion = {{ price = 15, healing = 40 }}
lightning = {{ price = 25, damage = 60 }}
"""
    chance = random.Random(SEED)
    for rank in (1, 2, 3):
        health, damage = chance.randint(500, 700) * rank, chance.randint(20, 30) * rank
        text += f"[[monsters]]\nhealth = {health * scale}\ndamage = {damage * scale}\n"
    return written("war", scale, text)


def saga(scale: int) -> str:
    floors = generated_floors(11, scale, 8).replace("[[floors]]", "[[rogue.floors]]")
    hero = "rogue.stats.maxhp.start = 1000000\nrogue.stats.hp.start = 1000000\n"
    return written("saga", scale, 'extends = "campaign"\n' + hero + floors)


def walk(count: int) -> str:
    return "\n".join(random.Random(SEED).choices(STEPS, k=count))


def play(game: str, lines: str, options: str = "--json") -> Job:
    return Job(f"play {game} --seed {SEED} {options}", lines)


def check(content: Content, scale: int) -> Job:
    return Job(f"check {content(scale)}")


def sim(content: Content, bot: str, games: int, scale: int, options: str = "") -> Job:
    trial = f"--bot {bot} --games {games} --seed {SEED} --threads 1"
    return Job(f"sim {content(scale)} {trial} {options}")


def replies(content: Content, lines: str, mode: str, scale: int) -> Job:
    return play(content(scale), lines, mode)


def authoring() -> Iterator[Row]:
    yield "`check` a dungeon", "100 more kinds of each", partial(check, varied)
    yield "`check` a dungeon", "10 floors", partial(check, deep)
    yield "`check` a level", "area and 12 encounters", partial(check, maze)
    yield "`check` a scenario", "troops", partial(check, war)
    yield "`check` a campaign", "area", partial(check, saga)
    yield "`solve`", "area and 12 encounters", lambda n: Job(f"solve {maze(n)} --json")
    for game in ("rogue", "puzzle", "army"):
        command = f"generate {game} --seed {SEED} --difficulty"
        easy, hard = Job(f"{command} easy"), Job(f"{command} hard")
        yield (
            f"`generate {game}`",
            "no size: easy, hard",
            {1: easy, 10: hard}.__getitem__,
        )


def playing() -> Iterator[Row]:
    steps = walk(10_000)
    for mode in ("--json", "--plain"):
        for game, content in (("rogue", wide), ("puzzle", maze), ("campaign", saga)):
            job = partial(replies, content, steps, mode)
            yield f"{game}, 10,000 steps, `{mode}`", "area", job
        yield f"army, 3,000 orders, `{mode}`", "troops", partial(drill, mode)
    yield "rogue, 1,000 `look`", "area", partial(explored, "look\n" * 1_000, "--plain")
    yield "rogue, `explore` a floor", "area", partial(explored, "", "--json")
    travels = "".join(f"travel {2 + n % 17} {2 + n * 7 % 50}\n" for n in range(1_000))
    yield "then 1,000 `travel`", "area", partial(explored, travels, "--json")
    yield "then 10,000 steps", "area", partial(explored, steps, "--json")
    hint = "hint\n"
    yield (
        "puzzle, `hint`",
        "area and encounters",
        partial(replies, maze, hint, "--json"),
    )
    yield "army, `hint`", "troops", partial(replies, war, hint, "--json")


def drill(mode: str, scale: int) -> Job:
    return play(war(scale), f"recruit a archer={9 * scale}\nlook\nundo\n" * 1_000, mode)


def explored(lines: str, mode: str, scale: int) -> Job:
    return play(empty(scale), "explore\n" * 30 * scale + lines, mode)


def long_game(scale: int) -> Job:
    return play(wide(1), walk(5_000 * scale), f"--json --save {SAVE}")


def wide_game(scale: int) -> Job:
    return play(wide(scale), walk(5_000), f"--json --save {SAVE}")


def opening(command: str, game: Callable[[int], Job], scale: int) -> Job:
    return Job(command, played=game(scale))


def saving() -> Iterator[Row]:
    for grows, game in (("5,000 lines", long_game), ("area", wide_game)):
        yield "play with a save", grows, game
        yield "`resume`", grows, partial(opening, f"resume {SAVE} --json", game)
        yield "`replay`", grows, partial(opening, f"replay {SAVE} --plain", game)
        verify = partial(opening, f"replay {SAVE} --verify", game)
        yield "`replay --verify`", grows, verify


def simulating() -> Iterator[Row]:
    for game, content, grows, bots in (
        ("rogue", wide, "area", {"careful": 5, "diver": 20, "random": 3}),
        ("rogue", deep, "floors", {"careful": 3, "diver": 10}),
        ("rogue", varied, "kinds", {"careful": 3}),
        ("puzzle", maze, "area and encounters", {"solver": 100, "random": 100}),
        ("puzzle", maze, "area and encounters", {"straight": 100, "greedy": 100}),
        ("army", war, "troops", {"planner": 1, "random": 1_000, "one-kind": 1}),
        ("army", war, "troops", {"opening": 1, "lightning": 1, "one-and-merge": 1}),
        ("campaign", saga, "area", {"careful": 2, "skipper": 2, "random": 2}),
    ):
        for bot, games in bots.items():
            job = partial(sim, content, bot, games)
            yield f"`sim` {game}, {games:,} × `{bot}`", grows, job
    report = partial(sim, deep, "diver", 10, options="--report report.html")
    yield "`sim --report`", "floors", report


def report() -> None:
    print("| work | what grows | usual | ten times | ratio |\n|---|---|---|---|---|")
    for work, grows, job in (*authoring(), *playing(), *saving(), *simulating()):
        usual, large = job(1).milliseconds(), job(10).milliseconds()
        figures = f"{usual:,.0f} ms | {large:,.0f} ms | {large / usual:.1f}"
        print(f"| {work} | {grows} | {figures} |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(XDG_DATA_HOME=folder, XDG_CONFIG_HOME=folder, LANG="C.UTF-8")
        report()
