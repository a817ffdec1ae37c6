"""A user's machine in a scratch folder: a home, a project, and nvmend first on PATH."""

import json
import os
import re
import shlex
import shutil
import subprocess
import time
from dataclasses import dataclass

from samples import HALF_SOURCE, PLAIN_SOURCE

# Only ends a test that would hang; no test depends on speed.
PATIENCE_SECONDS = 300


def write(path, text, executable=False):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    if executable:
        path.chmod(0o755)
    return path


def link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(target)
    return path


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.01)


def result(done):
    return done.returncode, done.stdout, done.stderr


def notes(done):
    return [line for line in done.stderr.splitlines() if line.startswith("nvmend:")]


def said(done):
    return "\n".join(notes(done))


def without_notes(done):
    return "".join(line for line in done.stderr.splitlines(keepends=True) if not line.startswith("nvmend:"))


def succeeded(done):
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def assert_one_clear_line(done):
    assert done.returncode > 0
    assert done.stderr.splitlines() == notes(done)
    assert len(notes(done)) == 1


def machine_code(done):
    """The targets that ptxas compiled for, in a call with --resource-usage."""
    return sorted(set(re.findall(r"Compiling entry function .* for '(sm_\w+)'", done.stdout + done.stderr)))


@dataclass
class Call:
    name: str
    arguments: list[str]
    environment: list[str]
    process: list[str]


class StandIn:
    """An nvcc that records its calls and runs a bash script. It passes questions about itself to the real one."""

    def __init__(self, folder, program, script):
        self.folder = folder
        self.path = folder / "nvcc"
        (folder / "calls").mkdir(parents=True)
        shutil.copy(program, self.path)
        given = 'words=("$@")\ngiven() { for word in "${words[@]}"; do [[ $word == "$1" ]] && return; done; false; }'
        write(folder / "script", f"#!/bin/bash\n{given}\n{script}\n", executable=True)

    def calls(self):
        def words(file):
            return os.fsdecode(file.read_bytes()).split("\0")[:-1]

        calls = []
        for folder in sorted((self.folder / "calls").iterdir()):
            name, *arguments = words(folder / "arguments")
            process = (folder / "process").read_text().splitlines()
            calls.append(Call(name, arguments, sorted(words(folder / "environment")), process))
        return calls

    def arguments(self):
        return [call.arguments for call in self.calls()]


class Machine:
    def __init__(self, root, binary, real_nvcc, stand_in_program):
        self.root = root
        self.binary = binary
        self.real_nvcc = real_nvcc
        self.stand_in_program = stand_in_program
        self.home, self.project, self.temporary = root / "home", root / "project", root / "tmp"
        for folder in (self.home, self.project, self.temporary):
            folder.mkdir()
        self.wrapper = link(root / "front/nvcc", binary)
        self.environment = {"HOME": self.home, "TMPDIR": self.temporary, "LANG": "C.UTF-8", "NVMEND_GPUS": "none"}
        self.set_path(real_nvcc.parent)
        self.write("k.cu", PLAIN_SOURCE)
        self.write("half.cu", HALF_SOURCE)

    def set_path(self, *folders):
        """Puts `folders` between nvmend and the system's programs."""
        self.environment["PATH"] = os.pathsep.join(map(str, [self.wrapper.parent, *folders, "/usr/bin", "/bin"]))

    def write(self, name, text):
        return write(self.project / name, text)

    def stand_in(self, script="", folder="toolkit/bin"):
        """Makes a stand-in, and makes it the next nvcc on PATH. Its script may call `$real_nvcc`."""
        script = f"real_nvcc={shlex.quote(str(self.real_nvcc))}\n{script}"
        stand_in = StandIn(self.root / folder, self.stand_in_program, script)
        self.set_path(stand_in.folder)
        return stand_in

    def options(self, env=None, **options):
        """`env` adds variables, or with None takes them away."""
        variables = {name: str(value) for name, value in (self.environment | (env or {})).items() if value is not None}
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        if "input" not in options:
            streams["stdin"] = subprocess.DEVNULL
        return {"env": variables, "cwd": self.project, "encoding": "utf-8", "errors": "replace"} | streams | options

    def run(self, *words, **options):
        return subprocess.run(words, timeout=PATIENCE_SECONDS, **self.options(**options))

    def start(self, *arguments, **options):
        return subprocess.Popen(["nvcc", *arguments], **self.options(**options))

    def nvcc(self, *arguments, **options):
        return self.run("nvcc", *arguments, **options)

    def plain_nvcc(self, *arguments, **options):
        return self.run(self.real_nvcc, *arguments, **options)

    def nvmend(self, *arguments, **options):
        return self.run(self.binary, *arguments, **options)

    def build(self, *command, **options):
        return self.nvmend("run", "--", *command, **options)

    def build_in_shell(self, script, **options):
        return self.build("sh", "-ec", script, **options)

    def report(self, *arguments, **options):
        return json.loads(succeeded(self.nvmend("report", "--json", *arguments, **options)).stdout)

    def without_wrapper(self, *folders):
        """Leaves only `folders` and the system's programs on PATH, and hides the toolchains that are elsewhere."""
        self.environment["PATH"] = os.pathsep.join(map(str, [*folders, "/usr/bin", "/bin"]))
        self.search(*folders)

    def search(self, *folders):
        """Lets nvmend find spare toolkits and compilers in `folders` alone."""
        self.environment["NVMEND_SEARCH_PATH"] = os.pathsep.join(map(str, folders or [self.root / "nowhere"]))
