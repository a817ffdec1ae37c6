- area: Removed and changed interfaces
  background: >-
    CUDA 12 and 13 removed or changed functions, types and fields that older sources use.

- id: target-lacks-double-atomics
  match: 'error: no instance of overloaded function "atomicAdd" matches'
  followed-by: 'argument types are: \((volatile )?double \*, [^,*]+\)'
  when: {target-below: '60'}
  cause: it uses atomicAdd on double, which needs sm_60, and is built for {target}
  remedy: [{raise-targets: '60'}]
  grade: likely
  assumes: no GPU below the new targets has to run this file
  cure: build for sm_60 or newer only
  in-logs:
    cause: it uses atomicAdd on double, which needs sm_60, so one of the build's targets, or nvcc's default, is lower
    cure: build for sm_60 or newer only, as with -arch=sm_60
  examples:
    - args: ['-gencode=arch=compute_52,code=sm_52', -arch=sm_80, -c, k.cu]
      output: |
        k.cu(1): error: no instance of overloaded function "atomicAdd" matches the argument list
                    argument types are: (double *, double)
      becomes: [-arch=sm_80, -c, k.cu]
    - log: |
        k.cu(1): error: no instance of overloaded function "atomicAdd" matches the argument list
          argument types are: (double *, double)
      says: 'sm_60'

- id: device-property-removed
  in-logs: true
  match:
    - 'error: (class|struct) "cudaDeviceProp" has no (member|field) "(?P<name>\w+)"'
    - "error: '[^']*cudaDeviceProp'.* has no member named '(?P<name>\\w+)'"
    - "error( C2039)?: (no member named )?'(?P<name>\\w+)':? (is not a member of|in) '(struct )?cudaDeviceProp'"
  when: {lookup: {removed-names: 'cudaDeviceProp.{name}'}}
  cause: CUDA {gone_in} removed {name} from cudaDeviceProp
  cure: use {successor} instead, or build with CUDA 12
  examples:
    - {output: 'k.cu(119): error: class "cudaDeviceProp" has no member "memoryClockRate"', says: CUDA 13}

- id: context-parameters
  in-logs: true
  match:
    - "too few arguments to function.*cuCtxCreate|'cuCtxCreate_v4': (function does not take 3|too few)|no matching function for call to 'cuCtxCreate"
    - 'error: too few arguments in function call'
    - 'error.*(incompatible|cannot convert|invalid conversion|cannot initialize).*CUctxCreateParams'
  when: {message-or-source: 'cuCtxCreate|CUctxCreateParams'}
  cause: in CUDA 13, cuCtxCreate takes four arguments
  cure: pass null as the new second argument, as in cuCtxCreate(&context, nullptr, flags, device); or build with CUDA 12
  examples:
    - {output: "a.cpp:113:48: error: too few arguments to function 'CUresult cuCtxCreate_v4(CUctx_st**)'", says: four arguments}

- id: memory-location
  in-logs: true
  match: 'error.*(convert|conversion|incompatible).*\bint\b.*cudaMemLocation'
  cause: in CUDA 13, cudaMemAdvise and cudaMemPrefetchAsync take a cudaMemLocation, not a device number
  cure: pass a cudaMemLocation of type cudaMemLocationTypeDevice with that id (and flags 0 to the prefetch); or build with CUDA 12
  examples:
    - {output: 'k.cu(4): error: no suitable constructor exists to convert from "int" to "cudaMemLocation"', says: CUDA 13}

- id: atomic-add-defined-twice
  in-logs: true
  match:
    - 'error: function "atomicAdd(\(double \*, double\))?" has already been defined'
    - "error: redefinition of '(double )?atomicAdd(\\(double|')"
  when: {message-or-source: 'double'}
  cause: the project has its own atomicAdd for double, and the toolkit has one from sm_60 on
  cure: 'guard the project''s with #if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600'
  examples:
    - {output: 'k.cuh(9): error: function "atomicAdd(double *, double)" has already been defined', says: __CUDA_ARCH__}

- id: warp-without-sync
  in-logs: true
  match:
    - "Instruction '(?P<name>shfl|vote)' without '\\.sync' is not supported"
    - 'error: identifier "(?P<name>__shfl(_up|_down|_xor)?|__ballot|__any|__all)" is undefined'
    - "undeclared identifier '(?P<name>__shfl(_up|_down|_xor)?|__ballot)'"
  cause: it uses {name} without a mask, which does not exist from sm_70 on
  cure: >-
    use the _sync form (in PTX, .sync), with the mask of the threads that take part; or, before CUDA 13, build with
    -gencode arch=compute_60,code=sm_NN
  examples:
    - {output: "ptxas k.ptx, line 4; error   : Instruction 'shfl' without '.sync' is not supported on .target sm_70", says: _sync}

- id: device-synchronize
  in-logs: true
  match: 'error: calling a __host__ function\("cudaDeviceSynchronize"\) from a __(global|device)__'
  cause: a kernel calls cudaDeviceSynchronize, which the dynamic parallelism of CUDA 12 no longer has
  cure: launch the work that must wait into cudaStreamTailLaunch; below sm_90, -DCUDA_FORCE_CDP1_IF_SUPPORTED keeps the old way
  examples:
    - output: 'k.cu(4): error: calling a __host__ function("cudaDeviceSynchronize") from a __global__ function("k") is not allowed'
      says: cudaStreamTailLaunch
