# Options that some toolkits lack, by what leaving them out does.

# Only the speed of the build, its messages, or the size of its output.
- table: dispensable-options
  rows:
    - names: >
        --brief-diagnostics --compress-mode --diag-error --diag-suppress --diag-warn --display-error-number
        --fdevice-time-trace --force-cl-env-setup --frandom-seed --jobserver --jump-table-density
        --no-display-error-number --Ofast-compile --skip-ptx-semantics-check --split-compile
        --split-compile-extended --threads --verbose2 --version-ident --Wdefault-stream-launch
        --Wext-lambda-captures-this --Wmissing-launch-bounds

- table: risky-options
  rows:
    - names: --static-global-template-stub --device-entity-has-hidden-visibility
      risk: no two libraries of the program hold the same kernel or device variable
    - {names: --dopt, risk: unoptimised device code will do in a debug build}
    - {names: --gen-opt-lto --relocatable-ptx, risk: nothing links this output at run time}
    - {names: --device-stack-protector, risk: the program can do without stack canaries in device code}

- table: essential-options
  rows:
    - {names: --m32, needs: a toolkit before CUDA 12 for 32-bit code}
    - {names: --optix-ir --lto, needs: CUDA 11.8 or newer}
    - {names: --fdevice-syntax-only, needs: CUDA 12.4 or newer}
    - {names: --ltoir, needs: CUDA 12.9 or newer}
    - {names: --sanitize --fdevice-sanitize, needs: the CUDA 13 release that spells it so}
    - {names: --host-linker-script --augment-host-linker-script, needs: CUDA 11.8 or newer}
