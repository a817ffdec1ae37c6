"""Arguments of setup() that older releases of setuptools accepted, in the form that newer ones want."""

from __future__ import annotations

import functools
import importlib
import os
import re
from types import ModuleType
from typing import Any

# The parts of a version, by PEP 440.
PRE = r"[-_.]?(a|b|c|rc|alpha|beta|pre|preview)(?![a-z])[-_.]?\d*"
POST = r"-\d+(?![a-z\d])|[-_.]?(post|rev|r)(?![a-z])[-_.]?\d*"
PUBLIC = rf"(?i)v?(\d+!)?\d+(\.\d+)*({PRE})?({POST})?([-_.]?dev(?![a-z])[-_.]?\d*)?"
LOCAL = r"\+[a-z0-9]+([-_.][a-z0-9]+)*"
ORDER_WITH_WILDCARD = re.compile(r"([<>]=?\s*[\d.]+)\.\*")


def repair_version(arguments: dict[str, Any]) -> None:
    """What follows the valid start becomes a local label. The build's other packages come here too."""
    version = str(arguments.get("version") or "0").strip()
    if re.fullmatch(f"{PUBLIC}({LOCAL})?", version):
        return
    start = re.match(PUBLIC, version)
    public = start[0].rstrip("-_.") if start else "0"
    rest = version[start.end() :] if start else version
    label = ".".join(re.findall(r"[A-Za-z0-9]+", rest))
    arguments["version"] = f"{public}+{label}" if label else public


def without_wildcards(value: Any) -> Any:
    if isinstance(value, str):
        return ORDER_WITH_WILDCARD.sub(r"\1", value)
    if isinstance(value, dict):
        return {extra: without_wildcards(requirements) for extra, requirements in value.items()}
    return [without_wildcards(requirement) for requirement in value]


def repair_requirements(arguments: dict[str, Any]) -> None:
    for key in ("python_requires", "install_requires", "extras_require"):
        if arguments.get(key):
            arguments[key] = without_wildcards(arguments[key])


def repair_paths(arguments: dict[str, Any]) -> None:
    """In the list of the package's files, since that also takes in the list that a failed build has left."""
    file_list = importlib.import_module("setuptools.command.egg_info").FileList
    sort = file_list.sort

    def sort_relative(self: Any) -> None:
        top = os.getcwd() + os.sep
        self.files = [os.path.relpath(path) if path.startswith(top) else path for path in self.files]
        sort(self)

    file_list.sort = sort_relative


def wrap(setuptools: ModuleType, part: str) -> None:
    repair = globals()[f"repair_{part}"]
    setup = setuptools.setup

    @functools.wraps(setup)
    def repaired_setup(**arguments: Any) -> Any:
        repair(arguments)
        return setup(**arguments)

    vars(setuptools)["setup"] = repaired_setup
