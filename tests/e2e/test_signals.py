"""A signal ends the call as it would end nvcc, and is never followed by a retry."""

import os
import signal

import pytest

from machine import PATIENCE_SECONDS, wait_until
from samples import BROKEN, COMPILE, FAIL_UNTIL_MENDED, HALF_ERROR, PRINT_HALF_ERROR

WAIT = "touch started; until [[ -e released ]]; do sleep 0.02; done"


@pytest.fixture
def start(machine):
    """Starts a call in a process group of its own, and returns once the stand-in waits."""

    def start_call(*arguments, **options):
        process = machine.start(*arguments, start_new_session=True, **options)
        wait_until((machine.project / "started").exists)
        return process

    yield start_call
    machine.write("released", "")


def finish(process):
    _, errors = process.communicate(timeout=PATIENCE_SECONDS)
    return process.returncode, errors


@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM", "SIGHUP", "SIGUSR1"])
def test_when_nvcc_is_killed_nvmend_dies_alike_without_a_retry(machine, name):
    nvcc = machine.stand_in(f"{PRINT_HALF_ERROR}; kill -{name} $$")
    done = machine.nvcc(*BROKEN)
    assert (done.returncode, done.stderr) == (-signal.Signals[name], HALF_ERROR)
    assert nvcc.arguments() == [BROKEN]


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_is_passed_on_and_raised_again(machine, start, name):
    # The real nvcc, too, catches it and exits with 255.
    nvcc = machine.stand_in(f"trap 'echo caught >&2; exit 255' {name}; {PRINT_HALF_ERROR}; {WAIT}")
    process = start(*BROKEN)
    process.send_signal(signal.Signals[name])
    assert finish(process) == (-signal.Signals[name], f"{HALF_ERROR}caught\n")
    assert nvcc.arguments() == [BROKEN]


def test_an_interrupt_of_the_whole_group_is_not_retried(machine, start):
    nvcc = machine.stand_in(f"trap 'exit 2' INT; {PRINT_HALF_ERROR}; {WAIT}")
    process = start(*BROKEN, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    os.killpg(process.pid, signal.SIGINT)
    assert finish(process) == (-signal.SIGINT, HALF_ERROR)
    assert nvcc.arguments() == [BROKEN]


def test_a_signal_during_the_retry_ends_the_call(machine, start):
    nvcc = machine.stand_in(f"{FAIL_UNTIL_MENDED}; trap 'exit 255' TERM; {WAIT}")
    process = start(*BROKEN)
    process.terminate()
    assert finish(process)[0] == -signal.SIGTERM
    assert len(nvcc.calls()) == 2


def test_a_signal_that_the_caller_ignores_changes_nothing(machine, start):
    machine.stand_in(f"{WAIT}; {FAIL_UNTIL_MENDED}")
    process = start(*BROKEN, preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN))
    process.send_signal(signal.SIGHUP)
    machine.write("released", "")
    assert finish(process)[0] == 0


def test_a_step_that_outlives_nvcc_is_not_waited_for(machine, start):
    machine.stand_in(f"({WAIT}) >/dev/null & echo failed >&2; exit 255")
    assert finish(start(*COMPILE)) == (255, "failed\n")
