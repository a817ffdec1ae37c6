"""What one toolkit offers to a source file."""

import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from .scan import Declaration, Scanner
from .tokens import parse

C_HEADERS = ("cuda_runtime_api.h", "cuda.h")
CORE_HEADERS = (*C_HEADERS, "cudaTypedefs.h", "math_constants.h", "cuComplex.h", "cuda_fp16.h", "cuda_bf16.h")
CCCL_HEADERS = ("cub/**/*.cuh", "thrust/**/*.h")
# These need another library, or come along with the rest.
CCCL_LEFT_OUT = re.compile(r"/(detail|omp|tbb|specializations|dispatch|agent)/")
LINE_MARK = re.compile(r'# \d+ "([^"]*)"')
# `#define cuInit cuInit_v2`, bare or in a macro for per-thread streams, gives a function a new signature.
ALIAS = re.compile(r"(?:__CUDA\w+_PT[DS][SZ]\()?([A-Za-z_]\w*)\)?")
DIRECTIVE = re.compile(r"#(define|undef) (\w+)(\(?)(.*)")


@dataclass
class Toolkit:
    release: str
    names: dict[str, Declaration]
    c_names: dict[str, Declaration]  # C has neither overloads nor default arguments, so it meets more changes.
    aliases: dict[str, str]
    files: set[str]


def run(*words: str | Path) -> str:
    done = subprocess.run(words, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode != 0:
        raise RuntimeError(f"{words[0]} failed:\n{done.stderr}")
    return done.stdout


def release_of(root: Path) -> str:
    return run(root / "bin/nvcc", "--version").partition(", release ")[2].partition(",")[0]


def preprocess(root: Path, headers: list[str], suffix: str) -> str:
    with tempfile.TemporaryDirectory(prefix="declarations-") as folder:
        source = Path(folder) / f"all{suffix}"
        source.write_text("".join(f"#include <{header}>\n" for header in headers))
        flags = ("-E", "-w", "-arch=sm_80", "-allow-unsupported-compiler", "-Xcompiler=-dD")
        return run(root / "bin/nvcc", *flags, *(["-std=c++17"] if suffix == ".cu" else []), source)


def own_part(text: str, include: Path) -> tuple[str, dict[str, tuple[str, str]]]:
    """The toolkit's code, with `@ "header";` where a header starts; and its macros, with header and value."""
    code: list[str] = []
    macros: dict[str, tuple[str, str]] = {}
    headers: dict[str, str] = {}
    header = ""
    for line in text.splitlines():
        if mark := LINE_MARK.match(line):
            if mark[1] not in headers:
                path = Path(mark[1]).resolve()
                name = str(path.relative_to(include)).removeprefix("cccl/") if path.is_relative_to(include) else ""
                headers[mark[1]] = "" if name.startswith(("cuda/", "nv/")) else name
            if header != headers[mark[1]] and (header := headers[mark[1]]):
                code.append(f'@ "{header}";')
        elif not line.startswith("#"):
            code += [line] if header else []
        elif directive := DIRECTIVE.match(line):
            macros.pop(directive[2], None)
            if header and directive[1] == "define":
                macros[directive[2]] = (header, directive[3] + directive[4].strip())
    return "\n".join(code), macros


def declared(text: str, include: Path) -> tuple[dict[str, Declaration], dict[str, str]]:
    code, macros = own_part(text, include)
    scanner = Scanner()
    scanner.scan(parse(code))
    names = scanner.found
    aliases = {name: alias[1] for name, (_, value) in macros.items() if (alias := ALIAS.fullmatch(value))}
    for name, (header, _) in macros.items():
        target = names.get(aliases.get(name, ""))
        names[name] = target if target and target.kind == "function" else Declaration("macro", header)
    return names, aliases


def read_toolkit(root: Path) -> Toolkit:
    include = next(root.glob("targets/*/include"), root / "include").resolve()
    cccl = include / "cccl" if (include / "cccl").is_dir() else include
    files = sorted(str(file.relative_to(cccl)) for pattern in CCCL_HEADERS for file in cccl.glob(pattern))
    libraries = [file for file in files if not CCCL_LEFT_OUT.search(file)]
    core = [header for header in CORE_HEADERS if (include / header).exists()]
    # Apart, since CUB brings along NVTX, cooperative groups and more, which come and go with it.
    names, aliases = declared(preprocess(root, core, ".cu"), include)
    headers = {declaration.header for declaration in names.values() if "/" not in declaration.header}
    for name, declaration in declared(preprocess(root, libraries, ".cu"), include)[0].items() if libraries else []:
        if declaration.header.startswith(("cub/", "thrust/")):
            names.setdefault(name, declaration)
    names |= {header: Declaration("header", header) for header in [*headers, *libraries] if not header.endswith("pp")}
    c_names, _ = declared(preprocess(root, list(C_HEADERS), ".c"), include)
    return Toolkit(release_of(root), names, c_names, aliases, {*files, *(file.name for file in include.iterdir())})
