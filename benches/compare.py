"""Times the release binary through each interface, beside its peers, in one run.

Needs Linux, `pip install nle==1.3.0` and Debian's `nethack-console`.
Usage: python3 benches/compare.py [PATH_TO_UNDERCROFT]
"""

import importlib
import json
import os
import pty
import random
import select
import statistics
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path

BINARY = os.path.abspath(sys.argv[1] if sys.argv[1:] else "target/dist/undercroft")
NETHACK = "/usr/lib/games/nethack/nethack-console"
NETHACK_OPTIONS = "role:val,race:hum,gender:fem,align:law,!legacy,!disclose,!tombstone"
FRAME_END = b"\x1b[?25h"
STEPS = ["left", "right", "up", "down"]

# The built-in dungeon, with a hero who outlasts any number of turns.
IMMORTAL = """game = "rogue"
extends = "rogue"
stats.maxhp.start = 1000000
stats.hp.start = 1000000
"""


class Terminal:
    """A program in a pseudo-terminal of 80x24."""

    def __init__(self, command: list[str], **variables: str) -> None:
        self.pty, far_end = pty.openpty()
        termios.tcsetwinsize(self.pty, (24, 80))
        environment = os.environ | {"TERM": "xterm-256color"} | variables
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            command, stdin=far_end, stdout=far_end, stderr=far_end, env=environment
        )
        os.close(far_end)

    def wait_for(self, text: bytes, patience: float = 10) -> bool:
        seen = b""
        while text not in seen:
            if not select.select([self.pty], [], [], patience)[0]:
                return False
            seen += os.read(self.pty, 1 << 16)
        return True

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024

    def leave(self, keys: bytes) -> None:
        os.write(self.pty, keys)
        try:
            while select.select([self.pty], [], [], 10)[0]:
                os.read(self.pty, 1 << 16)
            raise RuntimeError(f"{self.process.args!r} did not end")
        except OSError:  # How Linux says that the far end has closed.
            self.process.wait()
        os.close(self.pty)


def run(*arguments: str, lines: str = "", keep: bool = True) -> tuple[float, bytes]:
    started = time.perf_counter()
    output = subprocess.PIPE if keep else subprocess.DEVNULL
    done = subprocess.run(
        [BINARY, *arguments],
        input=lines.encode(),
        stdout=output,
        stderr=subprocess.DEVNULL,
        check=True,
    )
    return time.perf_counter() - started, done.stdout


def simulate(game: str, bot: str, games: int, threads: int) -> tuple[float, float]:
    """Turns a second and games a second."""
    options = f"--bot {bot} --games {games} --threads {threads} --seed 90000 --json"
    seconds, output = run("sim", game, *options.split())
    return json.loads(output)["turns"] / seconds, games / seconds


def nle_at_its_fastest(steps: int = 200_000) -> float:
    nethack = importlib.import_module("nle.nethack")
    game = nethack.Nethack(observation_keys=("glyphs", "blstats"), ttyrec=None)
    keys = random.choices(b"hjkl\r", k=steps)
    started = time.perf_counter()
    game.reset()
    for key in keys:
        if game.step(key)[1]:
            game.reset()
    return steps / (time.perf_counter() - started)


def nle_through_gymnasium(steps: int = 50_000) -> float:
    importlib.import_module("nle")
    game = importlib.import_module("gymnasium").make("NetHackScore-v0")
    actions = random.choices(range(5), k=steps)
    started = time.perf_counter()
    game.reset()
    for action in actions:
        if any(game.step(action)[2:4]):
            game.reset()
    return steps / (time.perf_counter() - started)


def walk(count: int) -> str:
    return "\n".join(random.choices(STEPS, k=count))


def replies_a_second(game: str, lines: str, *options: str) -> float:
    seconds, _ = run("play", game, "--seed", "1", *options, lines=lines, keep=False)
    return len(lines.splitlines()) / seconds


def launch_milliseconds() -> dict[str, float]:
    times: dict[str, list[float]] = {"nethack": [], "rogue": [], "campaign": []}
    for _ in range(40):
        for name, taken in times.items():
            if name == "nethack":
                command, drawn = [NETHACK, "-u", "bench"], b"Dlvl:1"
                keys = b"\x1b#quit\ny\n\n\n"
            else:
                command, drawn, keys = [BINARY, "play", name], FRAME_END, b"\x03"
            terminal = Terminal(command, NETHACKOPTIONS=NETHACK_OPTIONS)
            assert terminal.wait_for(drawn)
            taken.append(1000 * (time.perf_counter() - terminal.started))
            terminal.leave(keys)
    return {name: statistics.median(taken) for name, taken in times.items()}


def key_to_frame(turn: int) -> str:
    save = f"turn-{turn}.save"
    waits = "wait\n" * turn
    replies_a_second("immortal.toml", waits, "--json", "--save", save)
    terminal = Terminal([BINARY, "resume", save])
    assert terminal.wait_for(FRAME_END)
    times = []
    for key in random.choices([b"h", b"j", b"k", b"l", b"."], k=3000):
        pressed = time.perf_counter()
        os.write(terminal.pty, key)
        # A key that comes just after a new enemy is dropped on purpose, and draws nothing.
        if terminal.wait_for(FRAME_END, patience=0.5):
            times.append(1000 * (time.perf_counter() - pressed))
    memory = terminal.peak_megabytes()
    terminal.leave(b"\x03")
    median, high = statistics.median(times), statistics.quantiles(times, n=100)[98]
    return (
        f"{median:.2f} ms median, {high:.2f} ms at the 99th percentile,"
        f" {max(times):.1f} ms at worst, of {len(times)} keys; {memory:.1f} MB"
    )


def report() -> None:
    peer = nle_at_its_fastest()
    one, two = (simulate("rogue", "random", 4000, threads)[0] for threads in (1, 2))
    print(f"random play: {one:,.0f} turns/s; nle {peer:,.0f}; {one / peer:.1f}x")
    print(f"on two threads: {two:,.0f} turns/s; {two / one:.2f}x one thread")
    print(f"careful bot: {simulate('rogue', 'careful', 300, 1)[1]:.0f} games/s")

    peer, lines = nle_through_gymnasium(), walk(300_000)
    ours = replies_a_second("immortal.toml", lines, "--json")
    print(f"--json: {ours:,.0f} replies/s; gymnasium {peer:,.0f}; {ours / peer:.1f}x")
    saved = replies_a_second("immortal.toml", lines, "--json", "--save", "json.save")
    print(f"--json with a save: {saved:,.0f} replies/s")
    print(f"--plain: {replies_a_second('immortal.toml', lines):,.0f} replies/s")

    for name, milliseconds in launch_milliseconds().items():
        print(f"launch, {name}: {milliseconds:.1f} ms")
    for turn in (10, 100_000):
        print(f"key to frame at turn {turn:,}: {key_to_frame(turn)}")


if __name__ == "__main__":
    random.seed(1)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(XDG_DATA_HOME=folder, XDG_CONFIG_HOME=folder, LANG="C.UTF-8")
        Path("immortal.toml").write_text(IMMORTAL)
        report()
