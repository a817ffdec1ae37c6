"""Each command that nvmend advises for a missing package resolves. It needs the network: `tests/run cures`.

Not covered: dnf, pacman, and the packages that a cure says are in NVIDIA's own repository.
"""

import functools
import json
import re
import shlex
import subprocess
import sys
import zipfile

import pytest

from machine import said, succeeded
from tables import table_rows

pytestmark = pytest.mark.slow

RELEASES = ["11.8", "12.4", "12.9", "13.1"]
NVCC = {
    "conda": "/opt/conda/bin/nvcc",
    "pip": "/env/lib/python3.12/site-packages/nvidia/cu13/bin/nvcc",
    "debian": "/usr/bin/nvcc -L/usr/lib/x86_64-linux-gnu/",
}
COMMAND = re.compile(
    r"(?P<installer>conda|pip|apt) install (-c conda-forge )?(?P<words>.+?)(, or |; | \((?P<remark>.*?)\)|$)"
)


def headers(of_nvidia):
    """One for each row of the table."""
    rows = {}
    for table, name, row in table_rows():
        if table == "packages" and name.endswith((".h", ".hpp")):
            rows.setdefault(row["what"], (name, "in-toolkit" in row or "from-nvidia" in row))
    return [name for name, is_nvidias in rows.values() if is_nvidias == of_nvidia]


def advised(machine, installer, release, source, of_nvidia=True):
    """The packages of all cures for that installer, as `nvmend explain` words them."""
    packages = set()
    for header in headers(of_nvidia):
        log = f"Cuda compilation tools, release {release}, V{release}.1\n{NVCC[source]} -c k.cu\n"
        log += f"k.cu:1:10: fatal error: {header}: No such file or directory\n"
        for line in succeeded(machine.nvmend("explain", "-", input=log)).stdout.splitlines():
            for cure in COMMAND.finditer(line):
                if cure["installer"] == installer and "repository" not in (cure["remark"] or ""):
                    packages.update(shlex.split(cure["words"]))
    assert packages
    return sorted(packages)


def output_of(*words):
    return succeeded(subprocess.run(words, capture_output=True, text=True, check=False)).stdout


def solve(tool, packages):
    words = ["create", "--dry-run", "--json", "--name", "cure", "--override-channels", "--channel", "conda-forge"]
    assert json.loads(output_of(tool("micromamba"), *words, *packages))["success"]


@pytest.mark.parametrize("release", RELEASES)
def test_conda_forge_has_nvidias_packages(machine, tool, release):
    solve(tool, advised(machine, "conda", release, "conda"))


def test_conda_forge_has_the_stubs_and_the_compilers(tool):
    solve(tool, ["cuda-version=12.4", "cuda-driver-dev", "cuda-nvml-dev"])
    solve(tool, ["gxx=8"])


def test_conda_forge_has_the_host_libraries(machine, tool):
    solve(tool, advised(machine, "conda", "12.4", "conda", of_nvidia=False))


@pytest.fixture(scope="session")
def parts_of_toolkit(tmp_path_factory):
    """Gives the extras and the wheels that NVIDIA lists for a release."""

    @functools.cache
    def parts(release):
        folder = tmp_path_factory.mktemp("wheel")
        output_of(sys.executable, "-m", "pip", "download", "--no-deps", "--dest", folder, f"cuda-toolkit=={release}.*")
        wheel = zipfile.ZipFile(next(folder.iterdir()))
        text = wheel.read(next(name for name in wheel.namelist() if name.endswith("/METADATA"))).decode()
        extras = [f"cuda-toolkit[{extra}]=={release}.*" for extra in re.findall(r"Provides-Extra: (\S+)", text)]
        return {*extras, *re.findall(r"Requires-Dist: ([\w-]+)", text)}

    return parts


@pytest.mark.parametrize("release", ["11.8", "12.9", "13.0", "13.5"])
def test_pypi_has_the_wheels(machine, parts_of_toolkit, release):
    for package in set(advised(machine, "pip", release, "pip")) - parts_of_toolkit(release):
        # NVIDIA holds some names with placeholders, numbered 0.0.
        assert " (0.0." not in output_of(sys.executable, "-m", "pip", "index", "versions", package)


def test_debian_has_the_packages(machine, tmp_path):
    origin = ["Origin: Debian", "Label: Debian"]
    archive = output_of("apt-get", "indextargets", "--format", "$(REPO_URI)", *origin).split()[0]
    key = "[signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]"
    (tmp_path / "sources.list").write_text(f"deb {key} {archive} bookworm main contrib non-free\n")
    (tmp_path / "lists/partial").mkdir(parents=True)
    options = [f"-oDir::Etc::SourceList={tmp_path}/sources.list", f"-oDir::State::Lists={tmp_path}/lists"]
    options += ["-oDir::Etc::SourceParts=/dev/null", "-oDir::Cache::pkgcache=", "-oDir::Cache::srcpkgcache="]
    output_of("apt-get", *options, "update")
    packages = advised(machine, "apt", "11.8", "debian") + advised(machine, "apt", "11.8", "debian", of_nvidia=False)
    for table, _, row in table_rows():
        if table == "other-libraries":
            packages += row.get("debian", "").replace(" or ", " ").split()
    assert set(packages) - set(output_of("apt-cache", *options, "pkgnames").split()) == set()


def test_the_cure_for_mixed_wheels_works_when_pasted(machine):
    environment = machine.root / "env"
    output_of(sys.executable, "-m", "venv", environment)
    wheels = ["nvidia-cuda-nvcc==13.0.88", "nvidia-cuda-cccl"]
    output_of(environment / "bin/pip", "install", *wheels)
    machine.without_wrapper(next(environment.glob("lib/python3*/site-packages/nvidia/cu13/bin")))
    broken = machine.build("nvcc", "-c", "k.cu")
    assert broken.returncode != 0
    cure = re.search(r'pip install ("\S+")', said(broken))
    assert cure, broken.stderr
    output_of(environment / "bin/pip", "install", *shlex.split(cure[1]))
    succeeded(machine.build("nvcc", "-c", "k.cu"))
