# Another host compiler is tried after a test compile: the same family first, the system's before conda's, and older
# releases before newer ones, the nearest first. With Debian's toolkit, whose headers are in /usr/include, a GCC from
# conda gets -idirafter /usr/include. pip's toolkit is found in the build's Python, and its missing lib64 and names such
# as libcudart.so are made up for without changing its files.
#
# A library is taken from the first of `library-places` that has it:
# - the toolkit's own include, lib and extras/CUPTI, also under a name such as libcudart.so.13;
# - the HPC SDK's math_libs/X.Y and comm_libs/X.Y, if X.Y is the toolkit's version;
# - the wheels' nvidia/cu13 for CUDA 13, or nvidia/NAME if that wheel is for the toolkit's major version and no other is
#   installed over it;
# - the active conda environment, if its cuda-version has the toolkit's major version.
#
# Wheels are looked for in the Python whose PyTorch the command names; the Python, pip or uv that started the call;
# VIRTUAL_ENV; CONDA_PREFIX; the Python on PATH; PYTHONPATH; and the user's own packages. nvmend never takes the
# runtime's headers from another minor release, a part of cuDNN's headers where cudnn.h came from elsewhere, or a cuDNN
# or NCCL library of another major version than its header.
# Where the runtime's headers share a folder with a library's, the compile gets copies of the library's alone.

# Where people keep compilers and toolkits. Folders and names are shell patterns, searched in this order. A folder may
# start with a variable, which may hold a list. NVMEND_SEARCH_PATH replaces all the folders. What nvmend has
# fetched is found either way.
compilers:
  names:
    - g++
    - g++-[0-9]*
    - g++[0-9]*
    - $PROCESSOR-conda*-linux-gnu-g++
    - clang++
    - clang++-[0-9]*
  folders:
    - $PATH
    - /usr/bin
    - /usr/local/bin
    - /opt/rh/{gcc-toolset,devtoolset}-*/root/usr/bin
    - /usr/lib/llvm-*/bin
    - /usr/*-linux-gnu/gcc-bin/*
    - /usr/local/gcc*/bin
    - /opt/{gcc,llvm,clang}*/bin
    - /opt/{gcc,llvm,clang}*/*/bin
    - $HOME/{.local,opt/gcc*,.local/gcc*,gcc*}/bin
    # Spack: PLATFORM/PACKAGE, and before 1.0 PLATFORM/COMPILER/PACKAGE
    - $SPACK_ROOT/opt/spack/{*,*/*}/{gcc,llvm}-[0-9]*/bin
    - $HOME/{spack,.spack}/opt/spack/{*,*/*}/{gcc,llvm}-[0-9]*/bin
    - /opt/spack/opt/spack/{*,*/*}/{gcc,llvm}-[0-9]*/bin
    # Environment modules: EasyBuild, OpenHPC, Cray, and the usual roots of sites
    - $EASYBUILD_PREFIX/software/GCCcore/*/bin
    - $EBROOTGCCCORE/../*/bin
    - $MODULEPATH/../{.,..}/{.,software,apps}/{gcc,GCC,GCCcore}/*/bin
    - $HOME/.local/easybuild/software/GCCcore/*/bin
    - /opt/ohpc/pub/compiler/gcc/*/bin
    - /opt/cray/pe/gcc/*/snos/bin
    - /{apps,sw,software,opt/apps,opt/software,share/apps,usr/local/apps}/{gcc,GCC,GCCcore}/*/bin

toolkits:
  names: [nvcc]
  folders:
    - $PATH
    - $CUDA_HOME/bin
    - $CUDA_PATH/bin
    - $CUDA_ROOT/bin
    - $CUDAToolkit_ROOT/bin
    - /usr/local/cuda*/bin
    - /opt/cuda*/bin
    - /usr/bin
    - $HOME/{cuda*,opt/cuda*,.local/cuda*}/bin
    - /opt/nvidia/hpc_sdk/Linux_*/*/cuda/*/bin
    - $NVHPC_ROOT/cuda/*/bin
    # Spack
    - $SPACK_ROOT/opt/spack/{*,*/*}/cuda-[0-9]*/bin
    - $SPACK_ENV/.spack-env/view/bin
    - $HOME/{spack,.spack}/opt/spack/{*,*/*}/cuda-[0-9]*/bin
    - /opt/spack/opt/spack/{*,*/*}/cuda-[0-9]*/bin
    # Environment modules: EasyBuild, and the usual roots of sites
    - $EBROOTCUDA/bin
    - $EBROOTCUDA/../*/bin
    - $EBROOTCUDACORE/bin
    - $EBROOTNVHPC/Linux_*/*/cuda/*/bin
    - $EASYBUILD_PREFIX/software/{CUDA,CUDAcore}/*/bin
    - $EASYBUILD_INSTALLPATH/software/{CUDA,CUDAcore}/*/bin
    - $MODULEPATH/../{.,..}/{.,software,apps}/{cuda,CUDA,CUDAcore}/*/bin
    - $HOME/.local/easybuild/software/{CUDA,CUDAcore}/*/bin
    - /{apps,sw,software,opt/apps,opt/software,share/apps,usr/local/apps}/{cuda,CUDA,CUDAcore}/*/bin
    # Nix. Its package cuda_nvcc is left out: that has none of the runtime's headers.
    - $HOME/{.nix-profile,.local/state/nix/profile}/bin
    - /{run/current-system/sw,nix/var/nix/profiles/default}/bin
    - $NIX_STORE/*-{cudatoolkit,cuda-merged}-[0-9]*/bin
    - /nix/store/*-{cudatoolkit,cuda-merged}-[0-9]*/bin
    # pip's nvidia-cuda-nvcc, in any environment on PATH
    - $PATH/../lib/python3*/{site,dist}-packages/nvidia/{cu[0-9]*,cuda_nvcc}/bin
  in-python-packages: nvidia/{cu[0-9]*,cuda_nvcc}/bin

# The Python environment of a build: that of a Python or pip which has started the call, then these, then that of the
# Python on PATH.
python:
  environments: [$VIRTUAL_ENV, $CONDA_PREFIX]
  packages: '{.,local}/lib/python3*/{site,dist}-packages'
  other-packages: [$PYTHONPATH, $HOME/.local/lib/python3*/site-packages]

# For a project that CMake 4 cannot read, after those on PATH.
cmakes:
  names: [cmake, cmake3]
  folders: [/usr/bin, /usr/local/bin, /opt/cmake*/bin, /snap/bin, $HOME/.local/bin, $HOME/cmake*/bin]

# For what nvmend fetches, after those that MAMBA_EXE and CONDA_EXE name and those on PATH.
installers:
  names: [micromamba, mamba, conda]
  folders: [$HOME/.local/bin, $HOME/bin]

# Searched for all, after the above, and before the environments in ~/.conda/environments.txt.
conda:
  - $CONDA_PREFIX/bin
  - $CONDA_PREFIX/envs/*/bin
  - $CONDA_ENVS_PATH/*/bin
  - $MAMBA_ROOT_PREFIX/envs/*/bin
  - $HOME/{miniconda*,anaconda*,miniforge*,mambaforge,micromamba,.conda,.mamba,.local/share/mamba}/{.,envs/*}/bin
  - /opt/{conda,miniconda*,anaconda*,miniforge*}/{.,envs/*}/bin

# Folders of a toolkit that hold libraries, and that nvcc does not search.
toolkit-libraries: [lib, lib64, extras/CUPTI/lib64, nvvm/lib64]

# Other places that hold CUDA libraries which fit the toolkit, the preferred first. Each has include, and lib or lib64.
# folder: a shell pattern. It may start with a variable, the toolkit's {root}, {data}/NAME for a folder of nvmend's, or
#   the {packages} of the build's Python. {version} and {major} are the toolkit's.
# proof: a pattern, from that folder, that must match. only-one-of: one that must match once. {name} is the folder's.
# is-shared: it holds other software too, so its include folder is never put on the path whole.
library-places:
  - {folder: '{root}', what: the toolkit's own folder, is-shared: true}
  - {folder: '{root}/extras/CUPTI', what: the toolkit's extras}
  - {folder: '{root}/../../math_libs/{version}', what: the HPC SDK's math_libs}
  - {folder: '{root}/../../math_libs/{version}/targets/*', what: the HPC SDK's math_libs}
  - {folder: '{root}/../../comm_libs/{version}/{nccl,nvshmem}', what: the HPC SDK's comm_libs}
  - {folder: '{packages}/nvidia/cu{major}', what: NVIDIA's wheel}
  - folder: '{packages}/nvidia/*'
    what: NVIDIA's wheel
    proof: '../../nvidia_{name}_cu{major}-*.dist-info'
    only-one-of: '../../nvidia_{name}_cu[0-9]*.dist-info'
  - folder: '{packages}/{cusparselt,cutensor}'
    what: NVIDIA's wheel
    proof: '../{nvidia_,}{name}_cu{major}-*.dist-info'
    only-one-of: '../{nvidia_,}{name}_cu[0-9]*.dist-info'
  - {folder: '{data}/libraries/for-cuda-{version}', what: what nvmend has fetched}
  - {folder: '$CONDA_PREFIX/targets/*', what: the conda environment, proof: '../../conda-meta/cuda-version-{major}.*'}
  - {folder: $CONDA_PREFIX, what: the conda environment, proof: 'conda-meta/cuda-version-{major}.*', is-shared: true}

# How the headers and libraries start that serve all toolkits of a major version. The runtime's serve one release.
library-names: >-
  ^(cu(blas|fft|rand|solver|sparse|dnn|pti|tensor|file|dalibxt|da_profiler_api|daProfiler)|nv(rtc|JitLink|Fatbin|fatbin|jpeg|blas|ml\.h|tx3/|ToolsExt|perf_|shmem)|nccl|npp)

# Where the headers of the CUDA samples may be: in the project, as seen from where the compiler runs, and on the machine.
# $TOOLKIT is the toolkit in use.
samples:
  - '{.,*,*/*,*/*/*}'
  - '{..,../..,../../..}/{Common,common,common/inc,inc,include}'
  - '{..,../..}/{external,extern,third_party,3rdparty}/*/{.,Common,common/inc}'
  - $TOOLKIT/samples/{Common,common/inc}
  - $NVCUDASAMPLES_ROOT/{Common,common/inc}
  - $CUDA_SAMPLES_PATH/{Common,common/inc}
  - $HOME/{cuda-samples,NVIDIA_CUDA-*_Samples}/{Common,common/inc}
  - /{usr/local,opt}/{cuda-samples,cuda*/samples}/{Common,common/inc}
  - /usr/share/doc/nvidia-cuda-toolkit/examples/Common

# A folder with all files of one row holds system headers, whichever compiler or flag leads to it: those of a C
# library, of a compiler, of libstdc++ and of libc++.
host-headers:
  - [features.h, stdio.h, setjmp.h]
  - [stdarg.h, float.h, unwind.h]
  - [bits/stl_tree.h, cstdlib]
  - [__config, cstdlib, cxxabi.h]

# An include folder that has one of these holds a copy of that library of the toolkit.
library-copies: [cub/cub.cuh, thrust/version.h]
