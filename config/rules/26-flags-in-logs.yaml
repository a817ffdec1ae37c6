- area: Flags, as a log shows them
  background: >-
    A log often has a compiler's complaint without the command. These rules go by the complaint alone, and come after
    the rules that know the command.

- id: gencode-incomplete
  tool: log
  mended-by-run: true
  match:
    - "nvcc fatal +: Option '--generate-code[^']*', missing (code|arch)"
    - "nvcc fatal +: (redefinition of keyword '(arch|code)'|.* is not in 'keyword=value' format|Unknown (arch|code) name)"
    - "nvcc fatal +: (Value of -arch option .* must be a virtual|-arch option not specified|Incompatible code generation)"
    - "nvcc fatal +: (Unknown keyword .* for option 'generate-code'|argument expected after '-+(gencode|arch))"
  cause: a -gencode or -arch flag is malformed; -gencode takes a virtual target as arch, and at least one as code
  cure: write each target as in -gencode arch=compute_80,code=sm_80, with no space after the comma; or just -arch=sm_80
  examples:
    - {log: "nvcc fatal   : Option '--generate-code arch=compute_86', missing code", says: code=sm_80}

- id: target-unknown
  tool: log
  match:
    - "Unsupported gpu architecture '(?P<target>[^']+)'"
    - "Value '(?P<target>[^']+)' is not defined for option 'gpu-(architecture|code|name)'"
  cause: this nvcc has no target {target}; either no GPU has that name, or it belongs to another CUDA release
  cure: compare it with `nvcc --list-gpu-arch` and `nvidia-smi --query-gpu=compute_cap --format=csv`, and name one that both show
  examples:
    - {log: "nvcc fatal   : Unsupported gpu architecture 'compute_45'", says: --list-gpu-arch}
    - {log: "nvcc fatal   : Unsupported gpu architecture 'compute_85'", says: no GPU has that name}

- id: option-misspelt
  tool: log
  mended-by-run: true
  match:
    - "nvcc fatal +: Unknown option '(?P<flag>--(arch|code|gencode|rdc|ccbin|lineinfo|Xcompiler|Xptxas|use-fast-math)|-use-fast-math)\\b"
    - "nvcc fatal +: (?P<flag>'[^']*'): expected true or false"
  cause: nvcc cannot read {flag}; its short options take one dash, its long ones two, and a switch such as -rdc takes true or false
  cure: spell it as `nvcc --help` does, as in -arch=sm_80, --use_fast_math or -rdc=true
  examples:
    - {log: "nvcc fatal   : Unknown option '--arch=sm_80'", says: one dash}

- id: option-retired
  tool: log
  mended-by-run: true
  match: "nvcc fatal +: ('(PT|IST|NO|OPT):[^']*': expected a number|Unknown option '-*(Xopencc|opencc-options|open64|nvvm)')"
  cause: a flag is for the device compiler of the first toolkits, which is gone
  cure: take -Xopencc, -open64 or -nvvm, with its value, out of nvcc's flags
  examples:
    - {log: "nvcc fatal   : Unknown option '-open64'", says: -Xopencc}

- id: option-beyond-step
  tool: log
  mended-by-run: true
  match:
    - "(fatbinary|ptxas|nvlink) fatal +: Unknown option '-*(?P<option>[-\\w]+)"
    - "error: unrecognized command.line option '-+(?P<option>[-\\w]+)"
  when: {lookup: {option-releases: '{option}'}, not-message: "'-+(t|threads|MD|MMD)'"}
  cause: --{option} came with CUDA {since}; either the toolkit is older, or the flag went to the C++ compiler in place of nvcc
  cure: if `nvcc --version` is below {since}, use a newer toolkit or remove the flag; else give the flag only to the CUDA files
  examples:
    - {log: "fatbinary fatal   : Unknown option 'compress-mode'", says: '12.8'}

- id: option-split-at-commas
  tool: log
  mended-by-run: true
  match: "error: (unrecognized command.line option|unknown argument:?|unknown warning option) '(?P<prefix>-W[lpa])'"
  cause: a flag that starts with {prefix} was split at its commas, as nvcc does with the value of -Xcompiler
  cure: pass linker flags as -Xlinker -z,now, or put a backslash before each comma
  examples:
    - {log: "g++: error: unrecognized command-line option '-Wl'; did you mean '-W'?", says: -Xlinker}

- id: option-unknown
  tool: log
  mended-by-run: true
  match:
    - "nvcc fatal +: Unknown option '(?P<flag>[^']+)'"
    - "nvcc fatal +: (?P<flag>'([^'-][^']*)?'): expected a number"
  cause: this nvcc does not take {flag}; either the flag is meant for the host compiler, or for another release of nvcc
  cure: if g++ (or cl.exe) knows it, pass it through -Xcompiler; else remove it, or use the CUDA release that the project names
  examples:
    - {log: "nvcc fatal   : Unknown option '-iquote'", says: -Xcompiler}

- id: option-lacks-number
  tool: log
  match: "nvcc fatal +: '(?P<flag>-[^']*)': expected a number"
  mended-by-run: true
  cause: the flag before {flag} needs a number, and has none; most often it is a bare -O
  cure: write -O2 for -O, or set the variable that should give that number
  examples:
    - {log: "nvcc fatal   : '-c': expected a number", says: -O2}

- id: standard-too-old-for-source
  tool: log
  mended-by-run: true
  match: 'error: identifier "(?P<name>nullptr|constexpr|static_assert|decltype|noexcept|alignas|thread_local)" is undefined'
  cause: it uses {name}, of C++11, and nvcc reads it as an older C++, as it must with a Visual Studio before 2015
  cure: add -std=c++11, or a newer standard, to nvcc's flags
  examples:
    - {log: 'k.cu(1): error: identifier "nullptr" is undefined', says: -std=c++11}

- id: standard-named-by-compiler
  tool: log
  mended-by-run: true
  match:
    - "error.*only available with '?-std=(c|gnu)\\+\\+(?P<standard>\\d\\w)"
    - "error( C\\d+)?: .*requires (at least|compiler flag) '/std:c\\+\\+(?P<standard>\\d\\d)'"
  when: {also-says: &sign-of-cuda '(?i:nvcc|cuda)|\.cuh?\b|torch'}
  cause: the source needs C++{standard}, and the build names an older standard
  cure: pass -std=c++{standard} to nvcc and to the C++ compiler (in CMake, CMAKE_CUDA_STANDARD and CMAKE_CXX_STANDARD)
  examples:
    - {log: "k.cu:3:1: error: 'concept' only available with '-std=c++20'", says: -std=c++20}

- id: standard-too-new-for-source
  tool: log
  mended-by-run: true
  match: "error: (ISO C\\+\\+17 does not allow|reference to 'byte' is ambiguous|the \"register\" storage class is not allowed)"
  when: {also-says: *sign-of-cuda}
  cause: the source clashes with what C++17 removed or added, and newer compilers take C++17 by default
  cure: add -std=c++14 for this file
  examples:
    - {log: 'k.cu:1:10: error: ISO C++17 does not allow dynamic exception specifications', says: -std=c++14}

- id: warning-made-error
  tool: log
  mended-by-run: true
  match:
    - "error: '([^'(]* )?(?P<name>(cu(da|blas|dnn|fft|rand|solver|sparse)?|nvml|npp[is]?)[A-Z]\\w+|(double|u?long|u?longlong)4)(\\(.*)?' is deprecated.*\\[-Werror"
    - 'error( #\d+(-D)?)?: \w+ "(?P<name>[\w:]+)[^"]*".* was declared deprecated'
  cause: the build makes warnings errors, and uses {name}, which is now deprecated but still works
  cure: add -Wno-deprecated-declarations, or take -Werror out of the build
  examples:
    - {log: "k.cu:1:56: error: 'double4' is deprecated: use double4_16a [-Werror=deprecated-declarations]", says: -Wno-deprecated}

- id: warning-in-generated-code
  tool: log
  mended-by-run: true
  match:
    - '(?i:cuda)[^ :]*/include/\S+:\d+:\d+: error: .*\[-Werror[=,][^\]]+\]$'
    - '(cudafe1\.\S+|\.cuh?):\d+:\d+: error: .*\[-Werror=(pedantic|old-style-cast|undef)\]$'
    - 'error: style of line directive is a GCC extension'
  cause: the build makes warnings errors, and the toolkit's headers, or the code that nvcc generates, draw some
  cure: name the toolkit's include folder with -isystem, and keep -Werror and -pedantic off the CUDA files
  examples:
    - {log: '/cuda/include/crt/host_config.h:108:6: error: "CHECK" is not defined, evaluates to 0 [-Werror=undef]', says: -isystem}

- id: nvcc-no-input
  tool: log
  match: 'nvcc fatal +: No input files specified'
  cause: nvcc was called with no source; either a variable of the build is empty, or a flag without its value swallowed the file's name
  cure: look at the full command (make VERBOSE=1, ninja -v); if you only typed nvcc, it is installed, and `nvcc --version` shows its release
  examples:
    - {log: 'nvcc fatal   : No input files specified; use option --help for more information', says: full command}

- id: command-too-long
  tool: log
  match: '(?i)(nvcc|\.cu\b).*(Argument list too long|command line is too long)|^The (input|command) line is too long'
  when: {also-says: *sign-of-cuda}
  cause: the command, or the PATH that nvcc sets up for it, is longer than the system allows
  cure: build in a folder with a short path, and shorten PATH; on Windows, open a fresh prompt and run vcvars only once
  examples:
    - {log: "nvcc -c k.cu\nThe input line is too long.", says: shorten PATH}

- id: old-32-bit-target
  tool: log
  match: 'nvcc fatal +: (Cannot compile in the 32-bit mode|32 ?bit compilation is (only|not|no longer) supported|.*-m32.* not supported)'
  cause: the build is for 32 bits, which this CUDA toolkit does not support
  cure: drop -m32 and use a 64-bit CMake; on Windows build for x64, as with the "x64 Native Tools Command Prompt", a 64-bit Python, or cmake -A x64
  examples:
    - {log: 'nvcc fatal   : 32 bit compilation is only supported for Microsoft Visual Studio 2013 and earlier', says: x64}

- id: option-value-unknown
  tool: log
  match: "nvcc fatal +: Value '(?P<value>[^']*)' is not defined for option '(?P<option>[-\\w]+)'"
  cause: this nvcc does not take {value} for --{option}; either that value belongs to another CUDA release, or a flag for the host compiler was read as this one
  cure: see `nvcc --help` for the values; a flag for the host compiler goes after -Xcompiler
  examples:
    - {log: "nvcc fatal   : Value 'none' is not defined for option 'default-stream'", says: nvcc --help}

- id: option-needs-one-target
  tool: log
  match: "nvcc fatal +: Option '(?P<option>--\\w+)[^']*' is not allowed when compiling for (multiple GPU|a virtual)"
  cause: '{option} writes the code of one target, and the build names several, or one of the wrong kind'
  cure: give that step a single -arch; in CMake, set CUDA_ARCHITECTURES of that target to one number
  examples:
    - {log: "nvcc fatal   : Option '--ptx (-ptx)' is not allowed when compiling for multiple GPU architectures", says: single -arch}

- id: option-lacks-value
  tool: log
  match: "nvcc fatal +: argument expected after '(?P<flag>[^']+)'|error: missing (path|argument) (after|to) '(?P<host_flag>-(I|L|isystem))'"
  cause: a flag has no value, so a variable of the build that should hold it is empty
  cure: look at the command for the bare flag, and set the variable that the build file puts after it
  examples:
    - {log: "nvcc fatal   : argument expected after '-I'", says: empty}

- id: versioned-library-as-input
  tool: log
  match: "nvcc fatal +: Don't know what to do with '(?P<file>[^']*\\.so\\.\\d[\\d.]*)'"
  mended-by-run: true
  cause: nvcc tells the kind of a file by its ending, so it does not take {file}, with a version after .so, for a library
  cure: write -Xlinker before it, or name the link that ends in .so
  examples:
    - {log: "nvcc fatal   : Don't know what to do with 'libz.so.1'", says: -Xlinker}
