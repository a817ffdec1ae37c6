import gzip
import json
import re
import textwrap
from pathlib import Path

import pytest
import yaml

from machine import notes, said

ZLIB = "io.h:7:10: fatal error: zlib.h: No such file or directory"
RETIRED = "nvcc fatal   : Unsupported gpu architecture 'compute_30'"
HALF = 'k.cu(2): error: no operator "+" matches these operands\n            operand types are: __half + __half'
ENVELOPE = "-- Check for working CUDA compiler: /usr/bin/nvcc - broken"


def explain(machine, log, *options):
    (machine.project / "build.log").write_bytes(log if isinstance(log, bytes) else log.encode())
    return machine.nvmend("explain", *options, "build.log")


def findings(machine, log):
    return json.loads(explain(machine, log, "--json").stdout)["findings"]


def rules_and_lines(machine, log):
    return [(finding["rule"], finding["line"]) for finding in findings(machine, log)]


@pytest.mark.parametrize(
    "dress",
    [
        "{}\r",
        "\x1b[1m\x1b[31m{}\x1b[0m\x1b[K",
        "2026-03-01T10:00:00.1234567Z {}",
        "build\tCompile\t2026-03-01T10:00:00.1234567Z {}",
        "#12 34.56 {}",
        "      {}",
        "  cargo:warning={}",
        "warning: kernels@0.1.0: {}",
        "[12:00:01] [build] {}",
        "2>  {}",
        " │ │ {}",
        "50%\r100%\r{}",
        "[01m[K{}[m[K",
        "^[[1;31m{}^[[0m",
        "\ufffd[91m{}\ufffd[0m",
        "\\x1b[31m{}\\x1b[0m",
        "\u00a0\u00a0{}\u200b",
    ],
)
def test_a_line_reads_the_same_however_it_is_dressed(machine, dress):
    log = "\n".join(dress.format(line) for line in f"make\n{RETIRED}\n{HALF}".splitlines())
    assert rules_and_lines(machine, log) == [("target-retired", 2), ("half-operators", 3)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_log_saved_on_windows_is_read(machine, encoding):
    assert rules_and_lines(machine, f"{RETIRED}\r\n".encode(encoding)) == [("target-retired", 1)]


NO_CLOCK = "a.cpp:9:14: error: \u2018struct cudaDeviceProp\u2019 has no member named \u2018clockRate\u2019"


def notebook(*outputs, source="!make"):
    return json.dumps({"nbformat": 4, "cells": [{"source": [source]}, {"source": [], "outputs": outputs}]}, indent=1)


@pytest.mark.parametrize(
    "saved",
    [
        b"\xff\xfe" + NO_CLOCK.encode("utf-16-le"),
        b"\xfe\xff" + NO_CLOCK.encode("utf-16-be"),
        NO_CLOCK.encode("utf-16-le"),
        NO_CLOCK.encode("cp1252"),
        NO_CLOCK.encode().decode("cp437").encode("utf-16"),
        NO_CLOCK.encode().decode("cp1252"),
        NO_CLOCK.replace(" ", "\u00a0"),
        NO_CLOCK.replace("\u2018", "&#39;").replace("\u2019", "&#39;"),
        NO_CLOCK.replace("error: ", "[01;31m[Kerror: [m[K").replace("\u2018", "\u2018[01m[K"),
        gzip.compress(NO_CLOCK.encode()),
        gzip.compress(NO_CLOCK.encode("utf-16")),
        gzip.compress(NO_CLOCK[:20].encode()) + gzip.compress(NO_CLOCK[20:].encode()),
        gzip.compress(f"{NO_CLOCK}\n{list(range(9999))}".encode())[:-999],
        notebook({"text": [NO_CLOCK[:30]]}, {"text": NO_CLOCK[30:]}, source=RETIRED),
        notebook({"evalue": "failed", "traceback": [f"\x1b[0;31m{NO_CLOCK}", "next"]}),
        notebook(7, {"data": {"text/plain": [NO_CLOCK]}}),
    ],
    ids=lambda _: "form",
)
def test_a_log_is_read_however_it_was_saved(machine, saved):
    assert rules_and_lines(machine, saved) == [("device-property-removed", 1)]


@pytest.mark.parametrize(
    ("log", "rule"),
    [
        ("**Nvcc fatal : unknown option 'fPIC'**", "flag-for-host"),
        ("`nvcc : fatal error : Unsupported gpu architecture 'compute_30'`", "target-retired"),
        ('Error\t\tidentifier "cudaThreadExit" is undefined\tapp\tk.cu\t9', "thread-function-removed"),
        ("a.c:1:10: 致命错误\uff1a zlib.h\uff1a没有那个文件或目录", "library-header-missing"),
        ("make: nvcc: Kommando nicht gefunden", "nvcc-not-found"),
        ("a.go:9:3: could not determine kind of name for C.cudaThreadExit", "thread-function-removed"),
        ("make: execvp: nvcc: 权限不够", "nvcc-not-executable"),
        ("ld : a.o : undefined reference to « cudaMalloc »", "runtime-not-linked"),
    ],
)
def test_a_retyped_or_translated_message_is_known(machine, log, rule):
    assert rules_and_lines(machine, log) == [(rule, 1)]


def test_a_damaged_or_foreign_archive_is_refused(machine):
    assert explain(machine, b"\x1f\x8b" + b"\xff" * 99).returncode == 2
    assert "unpack" in explain(machine, b"PK\x03\x04" + bytes(99)).stderr


TOO_NEW = (
    "/opt/cuda-11.8/bin/../include/crt/host_config.h:132:2: error: #error -- unsupported GNU version! "
    "gcc versions later than 11 are not supported! The nvcc flag can be used to override this version check."
)


@pytest.mark.parametrize("width", [60, 80, 100, 120, TOO_NEW.index("than 11") + 6])
@pytest.mark.parametrize("manner", ["cut", "trimmed", "words"])
def test_wrapped_lines_give_the_same_cause(machine, width, manner):
    parts = [TOO_NEW[at : at + width] for at in range(0, len(TOO_NEW), width)]
    forms = {"cut": parts, "trimmed": [part.rstrip() for part in parts], "words": textwrap.wrap(TOO_NEW, width)}
    (finding,) = findings(machine, "\n".join(["make", *forms[manner], "make: *** [k.o] Error 1"]))
    assert finding["rule"] == "host-too-new"
    assert finding["line"] == 2 or manner == "words"


def test_a_number_that_the_terminal_cut_is_read_whole(machine):
    cut = TOO_NEW.index("than 11") + 6
    assert "g++-11" in findings(machine, f"{TOO_NEW[:cut]}\n{TOO_NEW[cut:]}")[0]["cure"]


MISTAKE = 'src/k.cu(3): error: identifier "cuont" is undefined'
COMPILE = "nvcc -O2 -c src/k.cu -o k.o"


@pytest.mark.parametrize(
    "log",
    [
        f"{COMPILE}\nnvcc -c ok.cu\n{MISTAKE}\nb.cu(1): error: expected a name\nmake: *** [Makefile:4: k.o] Error 1",
        f"[1/2] g++ -c a.cpp\nFAILED: k.o\n{COMPILE}\n{MISTAKE}\nninja: build stopped: subcommand failed.",
        f"a.c:1:1: error: no\nmake: [a.o] Error 1 (ignored)\n{COMPILE}\n{MISTAKE}\nmake: *** [k.o] Error 1",
    ],
)
def test_with_no_known_cause_the_first_error_is_shown(machine, log):
    done = explain(machine, log)
    assert done.returncode == 1
    assert all(part in done.stdout for part in (MISTAKE, "file: src/k.cu", "making: k.o", f"command: {COMPILE}\n"))
    assert json.loads(explain(machine, log, "--json").stdout)["first_error"]["command"] == COMPILE


def test_the_command_for_an_error_in_a_header_is_found_by_makes_target(machine):
    done = explain(machine, f"{COMPILE}\ng++ -c a.cpp\nk.h(3): error: expected a name\nmake: *** [k.o] Error 1")
    assert f"command: {COMPILE}" in done.stdout


@pytest.mark.slow
def test_every_id_that_nvmend_can_print_is_known(machine):
    """Notes take their ids from rules. The few that a source spells out, and the released ones, must be rules too."""
    root = Path(__file__).parents[2]
    sources = "".join(file.read_text() for file in root.glob("src/*/*.cpp"))
    spelled = {id for line in re.findall(r"\.rule = .*", sources) for id in re.findall(r'"([a-z-]+)"', line)}
    assert "host-missing" in spelled
    rules = {item.get("id") for file in root.glob("config/rules/*.yaml") for item in yaml.safe_load(file.read_text())}
    assert spelled <= rules
    for name in [*spelled, "[no-toolkit]", *yaml.safe_load((root / "config/aliases.yaml").read_text())]:
        assert "To fix:" in machine.nvmend("explain", name).stdout, name


def test_a_minor_mismatch_with_pytorch_is_not_called_a_major_one(machine):
    log = "Installed CUDA version 13.2 does not match the version torch was compiled with 13.0, unable to compile"
    done = machine.nvmend("explain", "-", input=log)
    assert "install the CUDA 13.0 toolkit" in done.stdout + done.stderr
    assert "major" not in done.stdout + done.stderr


def test_the_error_inside_cmakes_wrapping_beats_its_envelope(machine):
    log = f"""{ENVELOPE}
  /usr/local/cuda/bin/../targets/x86_64-linux/include/crt/host_config.h:132:2:
  error: #error -- unsupported GNU version! gcc versions later than 11 are
  not supported!
"""
    (finding,) = findings(machine, log)
    assert finding["rule"] == "host-too-new"
    assert "g++-11" in finding["cure"]
    assert finding["mended_by_run"]
    assert rules_and_lines(machine, ENVELOPE) == [("cmake-compiler-check", 1)]


def test_each_cause_is_named_once_with_the_first_first(machine):
    log = "\n".join(["make", ZLIB, RETIRED] * 500)
    assert rules_and_lines(machine, log) == [("library-header-missing", 2), ("target-retired", 3)]


def test_the_logs_system_and_toolkit_outrank_this_machines(machine):
    log = "gcc (GCC) 11.4.1 (Red Hat 11.4.1-3)\n/usr/local/cuda-12.2/bin/nvcc -c k.cu\n"
    log += f"k.cu:1:10: fatal error: cublas_v2.h: No such file or directory\n{ZLIB}"
    toolkit_part, library = (finding["cure"] for finding in findings(machine, log))
    assert "dnf install libcublas-devel-12-2" in toolkit_part
    assert "dnf install zlib-devel" in library


@pytest.mark.parametrize(
    "log",
    [
        'k.cu(3): error: identifier "cuont" is undefined',
        'k.cu(3): warning #20011-D: calling a constexpr __host__ function("max") needs --expt-relaxed-constexpr',
        "-- Could NOT find MPI (missing: MPI_C_FOUND)\n-- Configuring done\n[100%] Built target app",
        f"checking for zlib\n{ZLIB}\nno\nSuccessfully installed app-1.0",
    ],
)
def test_no_alarm_over_a_mistake_or_a_success(machine, log):
    done = explain(machine, log)
    assert done.returncode == 1
    assert ("first error" in done.stdout) == ("cuont" in log)
    assert "to fix" not in done.stdout


@pytest.mark.parametrize(
    ("makefile", "goal", "rule"),
    [
        (None, "", "build-not-configured"),
        ("all:\n", "demo", "build-goal-unknown"),
        ("all:\n\tmesher -o a.inc\n", "", "program-not-found"),
        ("all: /gone/libsolver.so\n", "", "library-file-absent"),
        ("all:\n\techo 'int main() {}' | g++ -x c++ - -lsolver\n", "", "library-unknown"),
        ("all:\n\tg++ gone.o\n", "", "object-not-made"),
        ("all: gone.cu\n", "", None),
        ("all:\n\techo 'int f(); int main() { f(); }' | g++ -x c++ -\n", "", None),
    ],
)
def test_the_class_of_an_error_is_given_only_when_asked_for(machine, makefile, goal, rule):
    if makefile:
        machine.write("Makefile", makefile)
    done = machine.nvmend("run", "--", "sh", "-c", f"make {goal}")
    assert done.returncode != 0
    assert not rule or f"[{rule}]" not in said(done)
    log = [line for line in done.stderr.splitlines() if not line.startswith("nvmend")]
    assert [found for found, _ in rules_and_lines(machine, "\n".join(log))] == ([rule] if rule else [])


def test_a_class_is_not_given_for_a_line_beside_the_first_error(machine):
    assert explain(machine, f"./build.sh: line 2: lsb_release: command not found\n{MISTAKE}").returncode == 1


GONE = "/usr/bin/ld: cannot find -lcutil"
TAKEN_OUT = "libcutil left the toolkit in CUDA 5.0 [library-retired]"
STOPS = "nvmend: with that, the build stops here:"
OLD_CMAKE = "CMake Error at CMakeLists.txt:1:\n  Compatibility with CMake < 3.5 has been removed from CMake."
NO_MPI = "CMake Warning at CMakeLists.txt:4 (message):\n  Could NOT find MPI (missing: MPI_C_FOUND)\n"


@pytest.mark.parametrize(
    "passed",
    [
        f"{GONE}\nnvmend: got past the error above in the link: {TAKEN_OUT}\n{STOPS}",
        f"{GONE}\nmake: *** [app] Error 1\nnvmend: mended the link of app: {TAKEN_OUT}",
        f"{OLD_CMAKE}\nnvmend: attempt 2 of `cmake`\nnvmend: mended cmake: it is old [cmake-policy-version]",
        "nvcc fatal   : Unsupported gpu architecture 'compute_30'\n-- Build files have been written to: /src/build",
        NO_MPI,
        "nvcc not found, skipping the GPU programs",
        "/usr/bin/ld: cannot find -lz\ncollect2: error: ld returned 1 exit status\n [WARNING] files are not packed",
        "[WARNING] cuda.py: CUDA_HOME does not exist, so one op is left out",
        "fatal: unable to access 'https://example.org/extra.git/': Could not resolve host: example.org",
        "  212     raise RuntimeError('Ninja is required to load C++ extensions')",
    ],
)
def test_what_the_build_went_past_is_no_cause(machine, passed):
    done = explain(machine, f"{passed}\n{MISTAKE}")
    assert done.returncode == 1
    assert MISTAKE in done.stdout


@pytest.mark.parametrize(
    ("log", "rule"),
    [
        (f"/usr/bin/ld: cannot find -lz\nnvmend: mended the link of b: {TAKEN_OUT}", "library-not-found"),
        (f"{ZLIB}\nmake: *** [a.o] Error 1\n{GONE}\n{STOPS}\n{MISTAKE}", "library-header-missing"),
        (f"{GONE}\n{STOPS}\n/usr/bin/ld: cannot find -lsolver", "library-unknown"),
        (f"{OLD_CMAKE}\nnvmend: attempt 2 of `cmake`\n{MISTAKE}", "cmake-policy-version"),
        (f"{NO_MPI}\n{OLD_CMAKE}", "cmake-policy-version"),
        ("ld: cannot find -lz\ncollect2: error\nmake: *** [a] Error 1\nWARNING: no GPU", "library-not-found"),
    ],
)
def test_an_error_beside_a_mend_or_a_warning_is_still_a_cause(machine, log, rule):
    assert [found for found, _ in rules_and_lines(machine, log)] == [rule]


def test_an_unknown_error_before_the_cause_is_shown_too(machine):
    assert MISTAKE in explain(machine, f"{MISTAKE}\n{ZLIB}").stdout
    assert MISTAKE not in explain(machine, f"{ZLIB}\n{MISTAKE}").stdout


def test_a_tools_word_that_a_step_failed_does_not_hide_the_reason(machine):
    log = "sh: 1: mesher: not found\nCMake Error at a_generated_k.cu.o.cmake:207 (message):\n  Error generating"
    assert rules_and_lines(machine, log) == [("program-not-found", 1)]


def test_stdin_and_a_very_long_line(machine):
    done = machine.nvmend("explain", "-", input="x" * 3_000_000 + f"\n{ZLIB}\n")
    assert done.returncode == 0
    assert "line 2:" in done.stdout


def test_text_from_a_log_is_neither_run_nor_allowed_to_drive_the_terminal(machine):
    done = explain(machine, f"\x1b]0;title\x07\x9b2J\x08$(touch ran)`touch ran`/{ZLIB}")
    assert done.returncode == 0
    assert all(letter == "\n" or letter.isprintable() for letter in done.stdout)
    assert not (machine.project / "ran").exists()


@pytest.mark.parametrize(("content", "status", "word"), [(b"", 1, "empty"), (b"\x7fELF\x02\0\0\0", 2, "binary")])
def test_an_empty_or_binary_file_gets_one_line(machine, content, status, word):
    done = explain(machine, content)
    assert (done.returncode, done.stdout, len(notes(done))) == (status, "", 1)
    assert word in done.stderr


@pytest.mark.parametrize("name", ["gone.log", "."])
def test_a_missing_file_gets_one_line(machine, name):
    done = machine.nvmend("explain", name)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert f"cannot read {name}" in done.stderr


def test_a_rules_story_has_its_example(machine):
    done = machine.nvmend("explain", "half-operators")
    assert done.returncode == 0
    assert all(part in done.stdout for part in ("PyTorch", 'no operator "+"', "before:", "To fix:"))


def test_a_program_that_fails_under_run_is_explained(machine):
    done = machine.nvmend("run", "--", "sh", "-c", "echo 'CUDA error: no kernel image is available'; exit 3")
    assert done.returncode == 3
    assert "[no-kernel-image]" in said(done)


def test_a_command_that_succeeds_under_run_is_not(machine):
    done = machine.nvmend("run", "--", "echo", ZLIB)
    assert (done.returncode, done.stderr) == (0, "")


def test_run_does_not_blame_an_error_that_a_remedy_got_past(machine):
    past = "nvmend: got past the error above in k.cu: it was removed\nnvmend: with that, the build stops here:"
    machine.write("build.log", f'k.cu(3): error: identifier "cudaThreadExit" is undefined\n{past}\n{ZLIB}\n')
    done = machine.nvmend("run", "--", "sh", "-c", "cat build.log; exit 1")
    assert "[library-header-missing]" in said(done)
    assert "removed]" not in said(done)


def test_run_does_not_repeat_what_the_call_has_just_said(machine):
    machine.write("mpi.cu", "#include <petsc_stand_in.h>\n")
    machine.write("rules.yaml", "- {table: packages, rows: [{names: petsc_stand_in.h, what: it, apt: libit-dev}]}")
    done = machine.nvmend("run", "--", "nvcc", "-c", "mpi.cu", env={"NVMEND_RULE_FILES": "rules.yaml"})
    assert done.returncode != 0
    assert said(done).count("[library-header-missing]") == 1


def test_the_reference_is_up_to_date(machine):
    reference = Path(__file__).parents[2] / "docs/reference.md"
    assert machine.nvmend("rules", "--markdown").stdout == reference.read_text(), "nvmend rules --markdown > reference"


def test_a_message_that_comes_late_in_a_long_line_is_found(machine):
    machine.write("build.log", f"main.cpp:(.text._Z{'4name' * 800}+0x1c): undefined reference to `cudaMalloc'\n")
    done = machine.nvmend("explain", "build.log")
    assert done.returncode == 0
    assert "[runtime-not-linked]" in done.stdout
