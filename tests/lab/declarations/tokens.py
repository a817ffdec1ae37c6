"""Preprocessed C++ as a tree of words and bracketed groups."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

TOKEN = re.compile(r""""(?:\\.|[^"\\])*"|\d[\w.']*|'(?:\\.|[^'\\])*'|\w+|::|->|<<|[<>=!]=|\.\.\.|\S""")
CLOSERS = {"(": ")", "[": "]", "{": "}"}
ANNOTATIONS = {"__attribute__", "alignas", "__declspec", "noexcept", "throw", "asm", "__asm__", "_Pragma"}


@dataclass
class Group:
    opener: str
    items: "list[str | Group]" = field(default_factory=list)


Item = str | Group


def is_group(item: Item, opener: str) -> bool:
    return isinstance(item, Group) and item.opener == opener


def is_name(item: Item) -> bool:
    return isinstance(item, str) and item.isidentifier()


def parse(text: str) -> list[Item]:
    open_groups = [Group("")]
    for token in TOKEN.findall(text):
        if token in CLOSERS:
            group = Group(token)
            open_groups[-1].items.append(group)
            open_groups.append(group)
        elif token in ")]}":
            if CLOSERS.get(open_groups.pop().opener) != token:
                raise ValueError(f"unbalanced '{token}'")
        else:
            open_groups[-1].items.append(token)
    return open_groups[0].items


def spell(items: list[Item]) -> str:
    return " ".join(item if isinstance(item, str) else f"{item.opener}{spell(item.items)})" for item in items)


def without_annotations(items: list[Item]) -> list[Item]:
    kept: list[Item] = []
    previous: Item = ""
    for item in items:
        is_annotation = isinstance(item, str) and item in ANNOTATIONS
        is_its_argument = is_group(item, "(") and isinstance(previous, str) and previous in ANNOTATIONS
        is_attribute = isinstance(item, Group) and item.opener == "[" and any(is_group(i, "[") for i in item.items[:1])
        if not (is_annotation or is_its_argument or is_attribute):
            kept.append(item)
        previous = item
    return kept


def with_angles_grouped(items: list[Item]) -> list[Item]:
    """A `<` that is never closed was a comparison."""
    kept: list[Item] = []
    starts: list[int] = []
    for item in items:
        if item == ">" and starts:
            start = starts.pop()
            kept[start:] = [Group("<", kept[start + 1 :])]
            continue
        if item == "<" and kept and is_name(kept[-1]) and kept[-1] != "operator":
            starts.append(len(kept))
        kept.append(item)
    return kept


def split(items: list[Item], separator: str) -> Iterator[list[Item]]:
    part: list[Item] = []
    for item in [*items, separator]:
        if item != separator:
            part.append(item)
        elif part:
            yield part
            part = []


def before(items: list[Item], word: str) -> list[Item]:
    return items[: items.index(word)] if word in items else items
