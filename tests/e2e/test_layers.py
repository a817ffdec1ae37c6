"""The source keeps to the layers of docs/architecture.md."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LAYERS = re.findall(r"^\| `(\w+)` \|", (ROOT / "docs/architecture.md").read_text(), re.MULTILINE)
INCLUDES = {
    str(file.relative_to(ROOT / "src")): re.findall(r'^\s*#\s*include [<"](.+)[>"]', file.read_text(), re.MULTILINE)
    for file in (ROOT / "src").rglob("*.*")
}


def test_each_folder_is_one_layer():
    assert sorted(LAYERS) == sorted(folder.name for folder in (ROOT / "src").iterdir())


def test_no_file_includes_a_later_layer():
    def rank(file):
        return LAYERS.index(file.split("/")[0])

    upward = [
        (file, name)
        for file, names in INCLUDES.items()
        for name in names
        if name in INCLUDES and rank(name) > rank(file)
    ]
    assert upward == []


def test_own_headers_are_named_by_their_layer():
    quoted = {
        name
        for file in (ROOT / "src").rglob("*.*")
        for name in re.findall(r'^#include "(.+)"', file.read_text(), re.MULTILINE)
    }
    assert quoted - set(INCLUDES) == set()


@pytest.mark.parametrize("library", ["boost/process", "spdlog/", "yaml-cpp/", "re2/", "CLI/"])
def test_a_slow_library_is_included_by_one_source_and_no_header(library):
    users = [file for file, names in INCLUDES.items() if any(name.startswith(library) for name in names)]
    assert [Path(file).suffix for file in users] == [".cpp"], users
