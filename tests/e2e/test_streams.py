"""nvmend holds output back so that it can retry. Nobody should be able to tell."""

import contextlib
import os
import pty
import subprocess
import tty

import pytest

from machine import PATIENCE_SECONDS, notes, result, without_notes
from samples import BROKEN, COMPILE, FAIL_UNTIL_MENDED, UNMENDED

IN_TURN = "for n in 1 2 3; do echo out $n; echo error $n >&2; done"
IN_ORDER = "".join(f"out {n}\nerror {n}\n" for n in (1, 2, 3))


def on_a_terminal(machine, *arguments):
    screen, terminal = pty.openpty()
    tty.setraw(terminal)
    with machine.start(*arguments, stdout=terminal, stderr=terminal, env={"TERM": "xterm"}) as process:
        os.close(terminal)
        shown = b""
        # Linux reports the end of a terminal as an error.
        with contextlib.suppress(OSError):
            while chunk := os.read(screen, 65536):
                shown += chunk
        os.close(screen)
        return process.wait(PATIENCE_SECONDS), shown.decode()


@pytest.mark.parametrize("status", [0, 1])
def test_streams_that_share_a_pipe_keep_their_order(machine, status):
    machine.stand_in(f"{IN_TURN}; exit {status}")
    done = machine.nvcc(*COMPILE, stderr=subprocess.STDOUT)
    assert (done.returncode, done.stdout) == (status, IN_ORDER)


def test_streams_that_share_a_file_keep_their_order(machine):
    machine.stand_in(IN_TURN)
    machine.run("bash", "-c", "{ echo before; nvcc -c k.cu; echo after; } >build.log 2>&1")
    assert (machine.project / "build.log").read_text() == f"before\n{IN_ORDER}after\n"


def test_a_terminal_is_seen_as_one(machine):
    machine.stand_in(f"[[ -t 1 && -t 2 ]] && printf '\\e[35mwarning\\e[0m\\n' >&2; {IN_TURN}")
    assert on_a_terminal(machine, *COMPILE) == (0, f"\x1b[35mwarning\x1b[0m\n{IN_ORDER}")


def test_a_pipe_is_not_seen_as_a_terminal(machine):
    machine.stand_in("[[ ! -t 1 && ! -t 2 ]]")
    assert result(machine.nvcc(*COMPILE)) == (0, "", "")


def test_a_coloured_error_is_mended(machine):
    error = (
        r'\e[01m\e[Khalf.cu(2)\e[0m: \e[01;31merror\e[0m: no operator \e[01m"+"\e[0m matches these operands\n'
        r"            operand types are: \e[01m__half\e[0m + __half\n"
    )
    machine.stand_in(f"if {UNMENDED}; then printf '{error}' >&2; exit 2; fi")
    status, shown = on_a_terminal(machine, *BROKEN)
    assert status == 0
    assert shown.startswith("nvmend:")


def test_the_real_host_compiler_keeps_its_colours(machine):
    machine.write("host.cpp", "int main() { return misspelt; }\n")
    status, shown = on_a_terminal(machine, "-c", "host.cpp")
    assert status != 0
    assert "\x1b[" in shown


@pytest.mark.parametrize("closed", ["2>&-", ">&-", "<&-", "<&- >&- 2>&-"])
def test_closed_streams_cost_no_build(machine, closed):
    machine.stand_in(f"{FAIL_UNTIL_MENDED}; echo warning >&2; echo object >half.o")
    assert machine.run("bash", "-c", f'nvcc "$@" {closed}', "bash", *BROKEN).returncode == 0
    assert (machine.project / "half.o").read_text() == "object\n"


@pytest.mark.parametrize("status", [0, 3])
def test_a_full_stderr_changes_no_status(machine, status):
    machine.stand_in(f"{FAIL_UNTIL_MENDED}; echo warning >&2; exit {status}")
    with open("/dev/full", "w") as full:
        assert machine.nvcc("-c", "half.cu", stderr=full).returncode == status
        assert machine.nvcc(*BROKEN, stderr=full).returncode == (2 if status else 0)


def test_with_stderr_closed_no_warning_lands_in_the_log(machine):
    machine.stand_in("echo $((6 * 7))nd warning >&2; exit 3")
    done = machine.run("bash", "-c", "nvcc -c k.cu 2>&-", env={"NVMEND_LOG": "./debug.log"})
    assert result(done) == (3, "", "")
    assert "42nd warning" not in (machine.project / "debug.log").read_text().splitlines()


def test_a_reader_that_has_left_costs_no_build(machine):
    machine.stand_in(FAIL_UNTIL_MENDED)
    reader, writer = os.pipe()
    os.close(reader)
    done = machine.nvcc(*BROKEN, stderr=writer)
    os.close(writer)
    assert done.returncode == 0


@pytest.mark.parametrize("mode", ["-c", "-E"])
def test_megabytes_on_both_streams_arrive_whole(machine, mode):
    machine.stand_in("seq 500000 >&2; seq 500000; seq 500000 >&2; exit 1")
    numbers = "".join(f"{number}\n" for number in range(1, 500001))
    done = machine.nvcc(mode, "k.cu")
    # Compared as booleans, or a failure would print it all.
    assert (done.returncode, done.stdout == numbers, done.stderr == numbers * 2) == (1, True, True)


def test_bytes_that_are_not_text_arrive_whole(machine):
    machine.stand_in(r"printf 'a\0b\xff\r\n' >&2; exit 1")
    assert result(machine.nvcc(*COMPILE, encoding=None, errors=None)) == (1, b"", b"a\0b\xff\r\n")


def test_a_mended_call_shows_the_last_attempt_and_notes_on_stderr(machine):
    machine.stand_in(f"{FAIL_UNTIL_MENDED}; echo warning >&2")
    done = machine.nvcc(*BROKEN)
    assert (done.returncode, done.stdout, without_notes(done)) == (0, "", "warning\n")
    assert notes(done)
