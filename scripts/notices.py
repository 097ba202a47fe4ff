#!/usr/bin/env python3
"""Prints the licence notices of the libraries that are compiled into a package.

Usage: scripts/notices.py PACKAGE TARGET
"""

import json
import re
import subprocess
import sys
import textwrap
from collections import defaultdict
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
APACHE = (ROOT / "LICENSE-APACHE").read_text(encoding="utf-8")
NOTICE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
RULE = "=" * 100

Crate = dict[str, Any]


def cargo(*arguments: str) -> str:
    return subprocess.check_output(
        ["cargo", *arguments, "--locked"], cwd=ROOT, encoding="utf-8"
    )


def libraries(package: str, target: str) -> list[Crate]:
    """Only `cargo tree` resolves features as a build does, and only `cargo metadata` gives paths."""
    edges = "--edges=normal,no-proc-macro"
    tree = cargo(
        "tree", f"--package={package}", f"--target={target}", edges, "--prefix=none"
    )
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(
        cargo("metadata", "--format-version=1", f"--filter-platform={target}")
    )
    return [
        crate
        for crate in metadata["packages"]
        if crate["source"] and (crate["name"], f"v{crate['version']}") in linked
    ]


def notices(crate: Crate) -> list[str]:
    """The crate's own licence files, or else the text of a licence that it offers."""
    folder = Path(crate["manifest_path"]).parent
    files = [
        path
        for path in sorted(folder.rglob("*"))
        if path.is_file() and path.suffix != ".rs" and NOTICE_FILE.search(path.name)
    ]
    texts = [path.read_text(encoding="utf-8") for path in files]
    return texts or [standard_text(crate)]


def standard_text(crate: Crate) -> str:
    offered = re.split(r" OR |/", crate["license"] or "")
    if "Apache-2.0" in offered:
        return APACHE
    if "MIT" in offered:
        terms = (ROOT / "LICENSE-MIT").read_text(encoding="utf-8")
        holders = ", ".join(crate["authors"]) or f"the authors of {crate['name']}"
        return f"Copyright (c) {holders}\n\n{terms[terms.index('Permission is') :]}"
    sys.exit(
        f"{crate['name']} has no licence file, and no text is known for {crate['license']}"
    )


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    users = defaultdict(list, {APACHE.strip(): ["std"]})
    print("Undercroft contains these libraries. Their licences follow the list.\n")
    print("std (MIT OR Apache-2.0) https://github.com/rust-lang/rust")
    for crate in libraries(sys.argv[1], sys.argv[2]):
        title = f"{crate['name']} {crate['version']}"
        print(f"{title} ({crate['license']}) {crate['repository'] or ''}".strip())
        for text in notices(crate):
            users[text.strip()].append(title)
    for text, titles in users.items():
        print(
            f"\n{RULE}\n{textwrap.fill(', '.join(titles), len(RULE))}\n{RULE}\n\n{text}"
        )


if __name__ == "__main__":
    main()
