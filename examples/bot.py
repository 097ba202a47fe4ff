"""A small bot that plays the rogue through `undercroft play rogue --json`.

Usage: python3 examples/bot.py [PATH_TO_UNDERCROFT] [SEED]
"""

import json
import subprocess
import sys
from typing import Any

Reply = dict[str, Any]
MOST_LINES = 20_000


def wishes(reply: Reply) -> list[str]:
    """The lines worth trying now, best first. A refused one costs nothing."""
    state, actions = reply["state"], reply["actions"]
    stats = state["hero"]["stats"]
    lines = [line for line in actions if line.startswith("train")][:1]
    if stats["hp"] * 3 < stats["maxhp"]:
        lines.append("drink 1")
    lines += ["fight", "explore", "descend"]
    for row, cells in enumerate(state["map"]):
        if ">" in cells:
            lines.append(f"travel {row} {cells.index('>')}")
    # Something is in the way, so let time pass or step aside.
    return lines + [actions[reply["turn"] % len(actions)]]


def main() -> None:
    program = sys.argv[1] if len(sys.argv) > 1 else "undercroft"
    seed = sys.argv[2] if len(sys.argv) > 2 else "1"
    command = [program, "play", "rogue", "--seed", seed, "--json"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as game:
        assert game.stdin and game.stdout
        reply: Reply = json.loads(game.stdout.readline())
        for _ in range(MOST_LINES):
            if reply["status"] != "playing":
                break
            for line in wishes(reply):
                print(line, file=game.stdin, flush=True)
                reply = json.loads(game.stdout.readline())
                if reply["ok"]:
                    break
    floor = reply["state"]["floor"]
    print(f"{reply['status']} on floor {floor} after {reply['turn']} turns")
    sys.exit(reply["status"] == "playing")


if __name__ == "__main__":
    main()
