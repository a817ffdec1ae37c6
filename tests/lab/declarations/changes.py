"""What a source can lose from one toolkit to the next."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from .scan import Declaration
from .toolkit import Toolkit

# Helpers of the headers themselves, include guards, keywords and padding.
PRIVATE = re.compile(r"__(nv_(tex|surf)|internal|cuda)\w*|\w+_internal|_+[A-Z0-9_]+|__\w+__|.*\.(__\w+|reserved\d*)")
CCCL_NAME = re.compile(r"(cub|thrust)::\w+")
CCCL_MACRO = re.compile(r"(CUB|THRUST)_(?!DETAIL_)\w+")


@dataclass(frozen=True)
class Change:
    name: str
    kind: str
    what: str  # vanished, changed, or changed in C
    header: str
    last_in: str
    gone_in: str


def is_public(name: str, declaration: Declaration) -> bool:
    if declaration.kind == "header":
        return True
    if declaration.header.startswith(("cub/", "thrust/")):
        return bool(CCCL_NAME.fullmatch(name) or (CCCL_MACRO.fullmatch(name) and "/detail/" not in declaration.header))
    return "::" not in name and not PRIVATE.fullmatch(name)


def has_vanished(name: str, new: Toolkit) -> bool:
    """The fields of a vanished type go with it, and are not listed."""
    owner, dot, field = name.rpartition(".")
    if not dot or field in ("h", "cuh"):
        return name not in new.names and name not in new.files
    return owner in new.names and owner not in new.aliases and name not in new.names


def has_changed(old: Declaration | None, new: Declaration | None, aliases: dict[str, str]) -> bool:
    if old is None or new is None or new.kind != "function":
        return False
    return not all(any(now.serves(then.renamed(aliases)) for now in new.signatures) for then in old.signatures)


def fate_of(name: str, old: Toolkit, new: Toolkit) -> str | None:
    if has_vanished(name, new):
        return "vanished"
    if "::" not in name and has_changed(old.names.get(name), new.names.get(name), new.aliases):
        return "changed"
    return "changed in C" if has_changed(old.c_names.get(name), new.c_names.get(name), new.aliases) else None


def changes_in(toolkits: list[Toolkit]) -> Iterator[Change]:
    """The toolkits are in the order of their releases."""
    known: dict[str, Declaration] = {}
    for old, new in pairwise(toolkits):
        # A header stays public when no other includes it any more.
        known = {name: entry for name, entry in known.items() if name in old.files} | old.names
        for name, declaration in sorted(known.items()):
            if is_public(name, declaration) and (what := fate_of(name, old, new)):
                yield Change(name, declaration.kind, what, declaration.header, old.release, new.release)
