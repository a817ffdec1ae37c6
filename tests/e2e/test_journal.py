"""Every mend is in the journal, which `nvmend report` shows."""

import json
import shlex

import pytest

from machine import notes, result, succeeded, write
from samples import BROKEN, COMPILE, FAIL_UNTIL_MENDED, NO_OPERATORS


@pytest.fixture(autouse=True)
def nvcc(machine):
    machine.search()
    return machine.stand_in(FAIL_UNTIL_MENDED)


@pytest.fixture
def journal(machine):
    """The journal's file, with one mend in it."""
    succeeded(machine.nvcc(*BROKEN))
    return machine.home / ".local/state/nvmend/journal.jsonl"


def entries(machine, *options):
    return [entry for build in machine.report(*options)["builds"] for entry in build["entries"]]


def test_a_call_that_needs_nothing_leaves_nothing(machine):
    machine.nvcc(*COMPILE)
    assert machine.report() == machine.report("--last") == {"format": 1, "builds": [], "rules": []}
    assert succeeded(machine.nvmend("report")).stdout


def test_each_line_has_a_format_version(journal):
    assert json.loads(journal.read_text())["format"] == 1


@pytest.mark.usefixtures("journal")
def test_the_reported_flags_make_the_mend_permanent(machine):
    (rule,) = machine.report()["rules"]
    (flags,) = rule["permanent"]
    cured = [word for word in BROKEN if word not in flags["remove_flags"]] + flags["add_flags"]
    assert result(machine.nvcc(*cured)) == (0, "", "")
    text = machine.nvmend("report").stdout
    assert all(word in text for word in (rule["rule"], "half.cu", NO_OPERATORS, str(machine.project)))


def test_the_report_is_by_build_and_by_rule(machine):
    machine.write("Makefile", f"first second:\n\tnvcc {shlex.join(BROKEN)}\n")
    succeeded(machine.build("make", "first"))
    succeeded(machine.build("make", "first", "second"))
    report = machine.report()
    builds = [(build["command"], len(build["entries"])) for build in report["builds"]]
    assert builds == [("make first", 1), ("make first second", 2)]
    assert [rule["count"] for rule in report["rules"]] == [3]
    assert machine.report("--last")["builds"] == report["builds"][1:]
    assert machine.nvmend("report", "--last").stdout.count("make first") == 1


@pytest.mark.parametrize("options", [[], ["--last"]], ids=["all", "last"])
def test_a_build_is_named_by_the_folder_where_it_was_started(machine, options):
    machine.write("kernels/half.cu", "")
    succeeded(machine.build_in_shell(f"cd kernels; nvcc {shlex.join(BROKEN)}"))
    (build,) = machine.report(*options)["builds"]
    assert build["folder"] == str(machine.project)
    assert build["entries"][0]["folder"] == str(machine.project / "kernels")
    assert f" in {machine.project}: 1 mend" in machine.nvmend("report", *options).stdout


@pytest.mark.slow
def test_64_calls_at_once_lose_nothing(machine):
    names = [f"file{number}" for number in range(64)]
    flags = shlex.join(BROKEN[:-1])
    machine.write("Makefile", f"all: {' '.join(names)}\nfile%:\n\t@cp half.cu $@.cu; nvcc {flags} $@.cu 2>/dev/null\n")
    done = succeeded(machine.build("make", "-j64"))
    assert sorted(entry["subject"] for entry in entries(machine)) == sorted(f"{name}.cu" for name in names)
    assert "64 mends" in done.stderr
    assert len(notes(done)) < 10


def test_the_size_is_bounded_and_the_newest_is_kept(machine, journal):
    filler = journal.read_text().replace("half.cu", "old.cu")
    for _ in range(5):
        with journal.open("a") as file:
            file.write(filler * ((2 << 20) // len(filler) + 1))
        succeeded(machine.nvcc(*BROKEN))
    assert sum(file.stat().st_size for file in journal.parent.iterdir()) < 5 << 20
    assert entries(machine)[-1]["subject"] == "half.cu"


@pytest.mark.parametrize(
    "damage",
    [b'{"format":1,"time":"20', b"\0\0\xff\xfe", b'{"format":2}\n', b'{"format":1}\n', b'{"format":"1"}\n', b"[1]\n\n"],
)
def test_a_damaged_line_costs_no_other(machine, journal, damage):
    journal.write_bytes(journal.read_bytes() + damage)
    succeeded(machine.nvcc(*BROKEN))
    assert len(entries(machine)) == 2


@pytest.mark.parametrize("name", ['a "b".cu', "caf\udce9.cu", "two\nlines.cu"], ids=["quotes", "latin-1", "newline"])
def test_odd_file_names(machine, name):
    machine.write(name, "")
    succeeded(machine.nvcc(*BROKEN[:-1], name))
    assert len(entries(machine)) == 1


def test_a_journal_that_cannot_be_written_costs_no_build(machine):
    write(machine.home / ".local/state/nvmend/journal.jsonl/in-the-way", "")
    succeeded(machine.nvcc(*BROKEN))
    succeeded(machine.nvmend("report"))
