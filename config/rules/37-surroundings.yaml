- area: Around the build
  background: >-
    A build also runs scripts, downloads what it depends on, and may start from a container image. Each can fail before a
    line of CUDA is compiled.

- id: script-needs-bash
  tool: log
  match: '^(?P<script>\S+): \d+: (\S+: )?(Syntax error: "\(" unexpected|Bad substitution|(source|\[\[|pushd|function|declare): not found)'
  envelope: true
  cause: sh, which is dash on Debian and Ubuntu, cannot read a script; either that is written for bash, or it has a mistake
  cure: run it with bash; for a makefile, pass SHELL=/bin/bash
  examples:
    - {log: 'make.sh: 3: make.sh: Syntax error: "(" unexpected', says: bash}

- id: script-needs-python
  tool: log
  match: "^(/usr/bin/env|\\S*sh|\\S*make(\\[\\d+\\])?|\\S+\\.sh): ((line )?\\d+: )?'?(?P<program>python2?(\\.7)?)'?: (No such file or directory|([Cc]ommand )?not found)"
  envelope: true
  cause: the build runs {program}, and this system has no program of that name; newer ones have only python3
  cure: activate a virtual environment, or install python-is-python3
  examples:
    - {log: "/usr/bin/env: 'python': No such file or directory", says: python3}

- id: download-failed
  tool: log
  match:
    - "^fatal: unable to access '(?P<address>https?://[^']+)'|Failed to clone repository: '(?P<repository>[^']+)'"
    - "Each download failed|error: downloading '(?P<file>[^']+)' failed|Error downloading \\[(?P<archive>[^\\],]+)"
    - '^(urllib\.error\.URLError|.*\berror): <urlopen error|The unauthenticated git protocol on port 9418'
    - '\*\*\* \[\S* ?\S+-stamp/\S+-download\] Error'
    - '^fatal: (clone of|[Cc]ould not read from remote|unable to connect|repository .* not found)|^error: RPC failed|Could not resolve host|Temporary failure in name resolution'
    - '(?i)error.*(certificate.verify.failed|Failed to (download|fetch|connect)|HTTP Error (40[34]|5\d\d)|Read timed out)|ERROR 404: Not Found|file DOWNLOAD (HASH mismatch|cannot compute)'
    - 'Failed downloading (?P<rock>https?://\S+)|^curl: \((6|7|28|35|60)\) |^wget: unable to resolve host'
  when: {not-also-says: '(?i)building from source|Error compiling objects'}
  envelope: true
  cause: the build downloads a dependency, and that failed; either this machine cannot reach the address, or the file has moved
  cure: open the address by hand; behind a proxy set https_proxy, and for a moved file use a newer release of the project
  examples:
    - {log: "fatal: unable to access 'https://example.org/lib.git/': Could not resolve host", says: https_proxy}
    - {log: 'make[2]: *** [lib-prefix/src/lib-stamp/lib-download] Error 1', says: https_proxy}
    - {log: "No wheel for this machine. Building from source...\nurllib.error.HTTPError: HTTP Error 404: Not Found\nRuntimeError: Error compiling objects for extension", silent: true}

- id: nvidia-repository-key
  tool: log
  match: 'NO_PUBKEY (A4B469963BF863CC|F60F4B3D7FA2AF80)'
  cause: apt lacks the key of NVIDIA's CUDA repository, which was replaced in 2022; older images have only the former one
  cure: install NVIDIA's package cuda-keyring, or start from a newer nvidia/cuda image
  examples:
    - {log: 'The following signatures could not be verified: NO_PUBKEY A4B469963BF863CC', says: cuda-keyring}

- id: cuda-image-gone
  tool: log
  match: '(?P<image>nvidia/cuda(gl)?:[\w.-]*\w)(: not found| not found: manifest unknown)'
  cause: the image {image} does not exist; NVIDIA deletes old tags, and has no tag latest
  cure: take a tag that hub.docker.com/r/nvidia/cuda lists, with all three numbers, as in 12.4.1-devel-ubuntu22.04
  examples:
    - {log: 'ERROR: docker.io/nvidia/cuda:10.0-devel: not found', says: old tags}

- id: cuda-package-unknown
  tool: log
  match: '^E: (Unable to locate package|Version .* for) .?(?P<package>(cuda|libcudnn|libnccl|libcublas|libnvinfer|tensorrt)[\w.-]*)'
  cause: apt does not know {package}; either NVIDIA's repository is not set up, or it lacks that version for this system
  cure: install NVIDIA's package cuda-keyring for your distribution, run `apt update`, and see what `apt search` offers
  examples:
    - {log: 'E: Unable to locate package cuda-toolkit-12-4', says: cuda-keyring}

- id: bazel-toolchain-stale
  tool: log
  match: 'this rule is missing dependency declarations for the following files'
  followed-by: "^\\s*'(?P<file>/[^']*(cuda|gcc|clang|/usr/include)[^']*)'"
  cause: Bazel does not count {file} to its toolchain; either the compiler or the toolkit has changed since it was configured, or is reached through a link
  cure: run `bazel clean --expunge`, and configure again with the real paths of the compiler and the toolkit
  examples:
    - {log: "this rule is missing dependency declarations for the following files included by 'k.cu.cc':\n  '/usr/lib/gcc/x86_64-linux-gnu/9/include/stddef.h'", says: expunge}
    - {log: "this rule is missing dependency declarations for the following files included by 'k.cu.cc':\n  'src/k.h'", silent: true}

- id: bazel-version-refused
  tool: log
  match: '(?i)Please (upgrade|downgrade) your bazel installation|Current Bazel version is .*expected|requires Bazel \d'
  cause: the project takes only some versions of Bazel, and this is not one
  cure: run it through Bazelisk, which takes the version in .bazelversion
  examples:
    - {log: 'Please downgrade your bazel installation to version 0.26.1 or lower', says: Bazelisk}

- id: script-not-executable
  tool: log
  match: '^\S+: ((line )?\d+: )?(execvp: )?(?P<script>\S*(\.sh|/configure)): Permission denied'
  envelope: true
  cause: '{script} may not be run; an archive or a Windows file system loses that permission'
  cure: run `chmod +x {script}`
  examples:
    - {log: 'bash: ./make.sh: Permission denied', says: chmod}

- id: compiler-variable-empty
  tool: log
  match: '^(\S*make(\[\d+\])?|\S*sh(: (line )?\d+)?): -?(I|c|o|O[23]|std=c\+\+\d\d|gencode|ccbin|Xcompiler|m64|arch=\w+|shared|I/\S+): ([Cc]ommand not found|not found|No such file)'
  when: {also-says: '\.cu\b|-gencode|-Xcompiler|-ccbin'}
  cause: a command starts with a flag, so the variable that should name the compiler, probably nvcc, is empty
  cure: put the toolkit's bin folder on PATH and configure again, or pass its nvcc, as in `make NVCC=/usr/local/cuda/bin/nvcc`
  examples:
    - {log: "c k.cu -o k.o\n/bin/sh: 1: c: not found", says: NVCC=}
    - {log: "/bin/sh: 1: c: not found", silent: true}

- id: parser-not-generated
  tool: log
  match: 'error: (?P<header>[\w/.]+\.tab\.(h|hh|hpp)): No such file'
  cause: '{header} is made by bison; either that step failed or has not run yet, or its output is not on the include path'
  cure: install bison and flex, and build from a clean tree without -j
  examples:
    - {log: 'a.cc:3:10: fatal error: grammar.tab.h: No such file or directory', says: bison}
