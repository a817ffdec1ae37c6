"""Draws nvcc commands at random from the options that a toolkit's --help lists."""

import random
import re
from dataclasses import dataclass, field
from pathlib import Path

from lab import answer_of

# The generator sets these itself, or they ask a question, run a program, or need another platform.
NOT_DRAWN = re.compile(
    r"--(help|version|list-.*|dryrun|run|clean-targets|compile|cuda|cubin|fatbin|ptx|optix-ir|ltoir|preprocess|lib|link"
    r"|device-[cw]|device-link|generate-(nonsystem-)?dependencies|gpu-.*|x|dont-use-profile|m32|machine)"
)
VALUES = {
    "--archive-options": ["-D"],
    "--archiver-binary": ["ar"],
    "--compiler-bindir": ["g++", "../compilers"],
    "--compiler-options": ["-fPIC", "-Wall,-Wextra", "-O2 -g", "-march=native", "-DLIST=1\\,2", '"-DWORD=a"'],
    "--define-macro": ["ONE", "A=1,B=2", "TEXT=a b", 'QUOTED="x,y"', "GRÖSSE=1", "__CUDA_NO_HALF_OPERATORS__"],
    "--dependency-target-name": ["target.o"],
    "--diag-error": ["177"],
    "--diag-suppress": ["177,550"],
    "--diag-warn": ["550"],
    "--entries": ["_Z5twicePf"],
    "--fdevice-time-trace": ["trace"],
    "--frandom-seed": ["7"],
    "--ftemplate-backtrace-limit": ["5"],
    "--ftemplate-depth": ["500"],
    "--include-path": ["include", ".,include", "absent folder", "include/cccl"],
    "--jump-table-density": ["50"],
    "--keep-dir": ["."],
    "--library": ["m", "dl,pthread"],
    "--library-path": [".", "absent/lib64"],
    "--linker-options": ["--as-needed", "-rpath,$ORIGIN"],
    "--maxrregcount": ["32", "128"],
    "--nvlink-options": ["-w"],
    "--optimize": ["0", "2", "3"],
    "--output-directory": ["."],
    "--pre-include": ["stddef.h", "float.h,limits.h"],
    "--ptxas-options": ["-v", "-O1,-dlcm=cg"],
    "--split-compile": ["1", "2"],
    "--split-compile-extended": ["2"],
    "--system-include": ["include"],
    "--threads": ["1", "2"],
    "--time": ["times.csv"],
    "--undefine-macro": ["NDEBUG", "__CUDA_NO_HALF_CONVERSIONS__"],
}
JOINED = ("-D", "-U", "-I", "-L", "-l", "-O", "-t")
COMPILES = ["-c", "-c", "-c", "--compile", "-dc", "-dw", "-fatbin", "-ptx", "-cubin", "-E", "-M", "-cuda", "-lib", ""]
LINKS = ["", "-link", "-dlink", "-lib"]
# The one that links take, which holds relocatable code.
OBJECT, OBJECT_TARGET = "linked-input.o", 80


@dataclass
class Option:
    names: list[str]
    values: list[str]


@dataclass
class Command:
    arguments: list[str]
    folder: Path
    gpu: int | None  # One that it serves.
    variables: dict[str, str] = field(default_factory=dict)


def allowed_values(text: str) -> list[str]:
    return re.findall(r"'([^']+)'", text.partition("Allowed values for this option:")[2].partition(".")[0])


class Generator:
    def __init__(self, nvcc: Path, folder: Path, seed: str) -> None:
        self.folder, self.random, self.files = folder, random.Random(seed), 0
        self.options: list[Option] = []
        for entry in re.split(r"\n(?=--)", answer_of(nvcc, "--help"))[1:]:
            name, *rest = entry.partition("\n")[0].split()
            names = [name, *(word[1:-1] for word in rest if word.startswith("(-"))]
            values = VALUES.get(name) or allowed_values(entry)
            takes_value = name == "--dependency-output" or any(not word.startswith(("(-", "--")) for word in rest)
            if name == "--gpu-architecture":
                self.archs = sorted(int(value[3:]) for value in values if re.fullmatch(r"sm_\d+", value))
                self.keywords = [value for value in values if value in ("all", "all-major", "native")]
            if not NOT_DRAWN.fullmatch(name) and (values or not takes_value):
                self.options.append(Option(names, values))
        # Half of the draws are of the options that builds use most.
        self.usual = [option for option in self.options if option.names[0] in VALUES]

    def spell(self, names: list[str], value: str) -> list[str]:
        name = self.random.choice(names)
        return self.random.choice([[name, value], [f"{name}={value}"], *([[name + value]] if name in JOINED else [])])

    def option(self) -> list[str]:
        option = self.random.choice(self.random.choice([self.options, self.usual]))
        if not option.values:
            return [self.random.choice(option.names)]
        return self.spell(option.names, self.random.choice(option.values))

    def targets(self, archs: list[int]) -> tuple[list[list[str]], int | None]:
        arch = self.random.choice(archs)
        newer = self.random.choice([number for number in self.archs if number >= arch])
        names, gencode = ["-arch", "--gpu-architecture"], ["-gencode", "--generate-code"]
        several = [*self.random.sample(self.archs, 3), arch]
        pair = f"sm_{arch},compute_{arch}"
        forms: list[tuple[list[list[str]], int | None]] = [
            ([self.spell(names, f"sm_{arch}")], arch),
            ([self.spell(names, f"compute_{arch}"), self.spell(["-code", "--gpu-code"], f"sm_{arch}")], arch),
            ([self.spell(gencode, f"arch=compute_{number},code=sm_{number}") for number in several], arch),
            ([self.spell(gencode, f"arch=compute_{arch},code=[{pair}]")], arch),
            ([self.spell(gencode, f'arch=compute_{arch},code="{pair}"')], arch),
        ]
        if archs == self.archs:
            forms += [
                ([], 75),
                ([self.spell(names, f"sm_{arch}")], newer),
                ([self.spell(names, f"compute_{arch}")], newer),
                ([self.spell(gencode, "arch=compute_80,code=sm_80")], 86),
                ([self.spell(gencode, "arch=compute_90a,code=sm_90a")], 90),
            ]
            if self.keywords:
                keyword = self.random.choice(self.keywords)
                forms.append(([self.spell(names, keyword)], None if keyword == "native" else 86))
        return self.random.choice(forms)

    def command(self) -> Command:
        links = self.random.random() < 0.2
        parts, gpu = self.targets([OBJECT_TARGET] if links else self.archs)
        parts += [self.random.choice(LINKS if links else COMPILES).split(), [OBJECT if links else "kernel.cu"]]
        parts += [self.spell(["-o", "--output-file"], self.random.choice(["out", "out.o", "an out.o"]))]
        parts += [self.option() for _ in range(self.random.randrange(7))]
        variables = {}
        if self.random.random() < 0.25:
            hidden = [word for word in self.option() if " " not in word and word.isascii()]
            place = self.random.choice(["NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS", "file"])
            if place == "file":
                self.files += 1
                (self.folder / f"{self.files}.rsp").write_text("\n".join(hidden))
                parts.append(self.spell(["-optf", "--options-file"], f"{self.files}.rsp"))
            else:
                variables[place] = " ".join(hidden)
        self.random.shuffle(parts)
        return Command([word for part in parts for word in part], self.folder, gpu, variables)
