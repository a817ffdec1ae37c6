# What `nvmend doctor --fix` installs. The old sysroot keeps the C library's headers readable for any nvcc.
compiler:
  channel: conda-forge
  packages: ['gxx_impl_{platform}={gcc}', 'sysroot_{platform}<=2.28']
  platforms: {x86_64: linux-64, aarch64: linux-aarch64, ppc64le: linux-ppc64le}
  # The system's libstdc++ must link the objects, so its GCC is not exceeded, unless it is older than this.
  oldest-to-match: '9'
  # The first row whose `since` the toolkit reaches gives the newest GCC, where its host_config.h does not. With
  # `overrides` it does so anyway: these toolkits take GCC 11, but misread its <functional>.
  newest-gcc:
    - {since: '13.0', gcc: '15'}
    - {since: '12.8', gcc: '14'}
    - {since: '12.4', gcc: '13'}
    - {since: '12.0', gcc: '12'}
    - {since: '11.7', gcc: '11'}
    - {since: '11.4', gcc: '10', overrides: true}
    - {since: '11.1', gcc: '10'}
    - {since: '11.0', gcc: '9'}
    - {since: '10.1', gcc: '8'}
    - {since: '0', gcc: '7'}

# How to get a toolkit: the first row whose `since` the wanted version reaches.
install-toolkit:
  - {since: '12', cure: 'conda install -c conda-forge cuda-toolkit={version}'}
  - {since: '0', cure: "install CUDA {version} from NVIDIA's CUDA Toolkit Archive"}
install-any-toolkit: conda install -c conda-forge cuda-toolkit

# Where cuDNN and NCCL are looked for: ahead of the toolkit's and the compiler's own folders, and after them.
library-folders:
  first:
    - $CUDNN_INCLUDE_DIR
    - $CUDNN_INCLUDE_PATH
    - $CUDNN_ROOT/include
    - $CUDNN_HOME/include
    - $CUDNN_PATH/include
    - $NCCL_INCLUDE_DIR
    - $NCCL_ROOT/include
    - $NCCL_HOME/include
    - $CPATH
  last:
    - $CONDA_PREFIX/include
    - $VIRTUAL_ENV/lib/python3*/site-packages/nvidia/{cudnn,nccl}/include
    - $CONDA_PREFIX/lib/python3*/site-packages/nvidia/{cudnn,nccl}/include
