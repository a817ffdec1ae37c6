"""Stand-ins for whole toolkits and for PyTorch, for tests of what nvmend chooses rather than of what compiles."""

import sys

from machine import link, write

TARGETS = {
    11: [35, 50, 52, 60, 70, 75, 80, 86],
    12: [50, 52, 60, 70, 75, 80, 86, 89, 90],
    13: [75, 80, 86, 89, 90, 100, 120],
}

NVCC = r"""#!/bin/bash
case " $* " in
  *" --version "*) echo "Cuda compilation tools, release {version}, V{version}.0" && exit ;;
  *" --help "*)
    printf '\n--gpu-architecture <arch> (-arch)\n  Allowed values for this option:  %s.\n' "{targets}"
    printf '\n--std <dialect> (-std)\n  Allowed values for this option:  %s.\n' "'c++14','c++17'"
    exit ;;
  *"-dryrun "*)
    printf '#$ %s\n' '_HERE_={root}/bin' 'TOP={top}' 'INCLUDES="-I{top}/include"' \
      'LIBRARIES="-L{libraries}/stubs" "-L{libraries}"' 'gcc -D__CUDA_ARCH__={default}0' >&2
    exit ;;
esac
{script}
while (($#)); do
  [[ $1 != -o ]] || echo {version} >"$2"
  shift
done
"""

# Each adds the version of the toolkit that it reached to the output.
BY_PATH = "nvcc -arch=sm_80 -c k.cu -o k.o; cat k.o"
BY_HOME = '"$CUDA_HOME/bin/nvcc" -arch=sm_80 -c k.cu -o k.o; cat k.o'


class Toolkit:
    """Its nvcc answers questions about itself, runs `script`, and writes its version into the file after -o."""

    def __init__(self, root, version, script="", conda=False):
        self.root, self.version, self.bin, self.nvcc = root, version, root / "bin", root / "bin/nvcc"
        top = root / "targets/x86_64-linux" if conda else root
        self.include, self.libraries = top / "include", top / ("lib" if conda else "lib64")
        numbers = TARGETS[int(version.split(".")[0])]
        targets = ",".join(f"'{kind}_{number}'" for kind in ("compute", "sm") for number in numbers)
        slots = {"root": root, "top": top, "libraries": self.libraries, "default": numbers[0], "targets": targets}
        write(self.nvcc, NVCC.format(version=version, script=script, **slots), executable=True)
        write(self.bin / "nvcc.profile", "")
        write(self.bin / "ptxas", "#!/bin/sh\n", executable=True)
        write(self.include / "cuda_runtime.h", "")
        write(self.libraries / "libcudart_static.a", "")
        (self.libraries / "stubs").mkdir()
        (root / "nvvm").mkdir()
        if conda:
            (root / "conda-meta").mkdir()
            write(self.bin / "unrelated-tool", "#!/bin/sh\n", executable=True)


def install(machine, *versions):
    """Installs toolkits where nvmend finds them. Only the first is on PATH, and nvmend is not."""
    toolkits = [Toolkit(machine.root / f"cuda-{version}", version) for version in versions]
    machine.without_wrapper(toolkits[0].bin)
    machine.search(*(toolkit.bin for toolkit in toolkits))
    return toolkits


def install_torch(machine, cuda, builder=""):
    """Installs a PyTorch that fails if imported, and gives the Python that has it. The project uses it."""
    package = machine.root / "site-packages/torch"
    write(package / "__init__.py", f"open({str(machine.root / 'imported')!r}, 'w')\nraise SystemExit(9)\n")
    write(package / "version.py", f"__version__ = '2.4.0'\ndebug = False\ncuda: Optional[str] = {cuda!r}\n")
    write(package / "utils/cpp_extension.py", builder)
    machine.write("setup.py", "from torch.utils.cpp_extension import CUDAExtension\n")
    machine.environment["PYTHONPATH"] = package.parent
    python = link(machine.root / "python/bin/python", sys.executable)
    machine.environment["PATH"] = f"{python.parent}:{machine.environment['PATH']}"
    return python


def variables_in(done):
    """Reads the output of `env -0`."""
    return dict(entry.split("=", 1) for entry in done.stdout.split("\0")[:-1])
