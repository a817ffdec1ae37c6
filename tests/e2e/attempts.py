"""Reads from the debug log what a call of the real nvcc tried, and what it recalled."""

import json
import re
import shlex
import subprocess
import tempfile
from dataclasses import dataclass

from machine import said, write


@dataclass
class Story:
    done: subprocess.CompletedProcess
    runs: list[list[str]]
    recalled: int

    def ending(self):
        return self.done.returncode, self.runs[-1] if self.done.returncode == 0 else self.done.stderr, said(self.done)


def call(machine, *arguments, env=None, **options):
    log = write(machine.root / "log", "")
    done = machine.nvcc(*arguments, env={"NVMEND_LOG": log} | (env or {}), **options)
    text = log.read_text()
    runs = [shlex.split(line)[1:] for line in re.findall(r"\] running (.*)", text)]
    return Story(done, runs, text.count("] known to fail: "))


def call_cold(machine, *arguments, env=None, **options):
    return call(
        machine, *arguments, env={"XDG_CACHE_HOME": tempfile.mkdtemp(dir=machine.root)} | (env or {}), **options
    )


def use_rules(machine, **rules):
    """Each rule is a pattern, and then the flags to try in turn."""
    entries = []
    for name, (pattern, *flags) in rules.items():
        first, *others = ({"remedy": [{"add-flags": flag}], "grade": "safe"} for flag in flags)
        entries.append({"id": name, "match": pattern, "cause": name, "cure": name, "otherwise": others} | first)
    machine.environment["NVMEND_RULE_FILES"] = write(machine.root / "rules.yaml", json.dumps(entries))
