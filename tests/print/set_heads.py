"""Checks that each page of problems names their game, and gives their goal or all their rules.

Usage: set_heads.py FILE.pdf FOLDER, where the folder is that of a book whose files are all sets.
"""

import pathlib
import re
import subprocess
import sys
import tomllib


def read(name: str) -> dict:
    return tomllib.loads(pathlib.Path(sys.argv[2], name).read_text())


def letters(text: str) -> str:
    return re.sub(r"\W", "", text).lower()


sets = [read(name) for chapter in read("book.toml")["chapter"] for name in chapter["puzzles"]]
waiting = [each for each in sets for _ in each["claim"]]
text = subprocess.check_output(["pdftotext", "-raw", sys.argv[1], "-"], text=True)
for number, page in enumerate(map(letters, text.split("\f")), 1):
    count = len(re.findall("toplayandwinin|solvein", page))
    for each in waiting[:count]:
        has_goal = letters(each["aim"]) in page or letters(each["question"])[-30:] in page
        if letters(each["title"]) not in page or not has_goal:
            sys.exit(f"page {number} lacks the name or the goal of {each['title']}")
    del waiting[:count]
if waiting:
    sys.exit(f"{len(waiting)} problems were not found")
