# Which package holds a header (as an #include has it), a library (libNAME) or a CMake package (cmake:NAME).
# what: its name in prose. apt, dnf, pacman, conda (conda-forge), pip: packages to install. module: its usual name
# on clusters. in-toolkit: part of the CUDA toolkit; apt and dnf then name packages of NVIDIA's repository (CUDA 11 on).
# {dashed} is the CUDA version as in 12-4, {major} as in 12.
# from-nvidia: outside the toolkit, but from that repository too.
# A column such as pip-13 or apt-system replaces the plain one for that major version, or for a toolkit from that source;
# `none` means that there is no package. From CUDA 13 on, only cuda-toolkit keeps a wheel at the toolkit's release.
# `tests/run cures` checks that the packages resolve.
- table: packages
  rows:
    - names: >
        cuda_runtime.h cuda_runtime_api.h cuda.h cuda_fp16.h cuda_bf16.h cuda_fp8.h cuComplex.h driver_types.h
        vector_types.h device_launch_parameters.h cooperative_groups.h libcudart libcudart_static libcudadevrt
        libculibos
      what: the CUDA runtime
      in-toolkit: 'yes'
      apt: 'cuda-cudart-dev-{dashed}'
      dnf: 'cuda-cudart-devel-{dashed}'
      pacman: cuda
      conda: cuda-cudart-dev
      pip: 'nvidia-cuda-runtime-cu{major}'
      pip-13: '"cuda-toolkit[cudart]=={version}.*"'
      module: cuda
    - names: crt/host_config.h crt/host_defines.h crt/mma.h
      what: nvcc's own headers
      in-toolkit: 'yes'
      apt: 'cuda-nvcc-{dashed}'
      dnf: 'cuda-nvcc-{dashed}'
      pacman: cuda
      conda: cuda-nvcc
      pip-13: '"cuda-toolkit[crt]=={version}.*"'
      module: cuda
    - names: >
        thrust/device_vector.h thrust/host_vector.h thrust/complex.h thrust/device_ptr.h thrust/execution_policy.h
        thrust/sort.h thrust/version.h cub/cub.cuh nv/target cuda/std/type_traits cuda/std/utility cuda/atomic
      what: 'CCCL (Thrust, CUB and libcu++)'
      in-toolkit: 'yes'
      apt: 'cuda-cccl-{dashed}'
      dnf: 'cuda-cccl-{dashed}'
      pacman: cuda
      conda: cuda-cccl
      pip: 'nvidia-cuda-cccl-cu{major}'
      pip-13: '"cuda-toolkit[cccl]=={version}.*"'
      module: cuda
    - names: >
        cublas_v2.h cublas.h cublas_api.h cublasLt.h cublasXt.h libcublas libcublasLt libcublas_static
        libcublasLt_static
      what: cuBLAS
      in-toolkit: 'yes'
      apt: 'libcublas-dev-{dashed}'
      dnf: 'libcublas-devel-{dashed}'
      pacman: cuda
      conda: libcublas-dev
      pip: 'nvidia-cublas-cu{major}'
      pip-13: '"cuda-toolkit[cublas]=={version}.*"'
      module: cuda
    - names: cufft.h cufftXt.h cufftw.h libcufft libcufftw
      what: cuFFT
      in-toolkit: 'yes'
      apt: 'libcufft-dev-{dashed}'
      dnf: 'libcufft-devel-{dashed}'
      pacman: cuda
      conda: libcufft-dev
      pip: 'nvidia-cufft-cu{major}'
      pip-13: '"cuda-toolkit[cufft]=={version}.*"'
      module: cuda
    - names: curand.h curand_kernel.h libcurand
      what: cuRAND
      in-toolkit: 'yes'
      apt: 'libcurand-dev-{dashed}'
      dnf: 'libcurand-devel-{dashed}'
      pacman: cuda
      conda: libcurand-dev
      pip: 'nvidia-curand-cu{major}'
      pip-13: '"cuda-toolkit[curand]=={version}.*"'
      module: cuda
    - names: cusolverDn.h cusolverSp.h cusolver_common.h libcusolver
      what: cuSOLVER
      in-toolkit: 'yes'
      apt: 'libcusolver-dev-{dashed}'
      dnf: 'libcusolver-devel-{dashed}'
      pacman: cuda
      conda: libcusolver-dev
      pip: 'nvidia-cusolver-cu{major}'
      pip-13: '"cuda-toolkit[cusolver]=={version}.*"'
      module: cuda
    - names: cusparse.h cusparse_v2.h libcusparse
      what: cuSPARSE
      in-toolkit: 'yes'
      apt: 'libcusparse-dev-{dashed}'
      dnf: 'libcusparse-devel-{dashed}'
      pacman: cuda
      conda: libcusparse-dev
      pip: 'nvidia-cusparse-cu{major}'
      pip-13: '"cuda-toolkit[cusparse]=={version}.*"'
      module: cuda
    - names: >
        npp.h nppi.h npps.h nppdefs.h nppcore.h libnppc libnppial libnppicc libnppidei libnppif libnppig libnppim
        libnppist libnppisu libnppitc libnpps
      what: NPP
      in-toolkit: 'yes'
      apt: 'libnpp-dev-{dashed}'
      dnf: 'libnpp-devel-{dashed}'
      pacman: cuda
      conda: libnpp-dev
      pip: 'nvidia-npp-cu{major}'
      pip-13: '"cuda-toolkit[npp]=={version}.*"'
      module: cuda
    - names: nvrtc.h libnvrtc libnvrtc-builtins
      what: NVRTC
      in-toolkit: 'yes'
      apt: 'cuda-nvrtc-dev-{dashed}'
      dnf: 'cuda-nvrtc-devel-{dashed}'
      pacman: cuda
      conda: cuda-nvrtc-dev
      pip: 'nvidia-cuda-nvrtc-cu{major}'
      pip-13: '"cuda-toolkit[nvrtc]=={version}.*"'
      module: cuda
    - names: nvjpeg.h libnvjpeg
      what: nvJPEG
      in-toolkit: 'yes'
      apt: 'libnvjpeg-dev-{dashed}'
      dnf: 'libnvjpeg-devel-{dashed}'
      pacman: cuda
      conda: libnvjpeg-dev
      pip: 'nvidia-nvjpeg-cu{major}'
      pip-13: '"cuda-toolkit[nvjpeg]=={version}.*"'
      module: cuda
    - names: nvJitLink.h libnvJitLink
      what: nvJitLink
      in-toolkit: 'yes'
      apt: 'libnvjitlink-dev-{dashed}'
      dnf: 'libnvjitlink-devel-{dashed}'
      pacman: cuda
      conda: libnvjitlink-dev
      pip: 'nvidia-nvjitlink-cu{major}'
      pip-11: none
      apt-11: none
      dnf-11: none
      pip-13: '"cuda-toolkit[nvjitlink]=={version}.*"'
      module: cuda
    - names: nvml.h
      what: NVML
      in-toolkit: 'yes'
      apt: 'cuda-nvml-dev-{dashed}'
      dnf: 'cuda-nvml-devel-{dashed}'
      pacman: cuda
      conda: cuda-nvml-dev
      pip: 'nvidia-nvml-dev-cu{major}'
      pip-13: '"cuda-toolkit[nvml]=={version}.*"'
      module: cuda
    - names: nvtx3/nvToolsExt.h nvtx3/nvToolsExtCuda.h nvtx3/nvToolsExtCudaRt.h nvtx3/nvtx3.hpp
      what: NVTX
      in-toolkit: 'yes'
      apt: 'cuda-nvtx-{dashed}'
      dnf: 'cuda-nvtx-{dashed}'
      pacman: cuda
      conda: cuda-nvtx-dev
      pip: 'nvidia-nvtx-cu{major}'
      pip-13: '"cuda-toolkit[nvtx]=={version}.*"'
      module: cuda
    - names: cupti.h cupti_activity.h cupti_callbacks.h libcupti
      what: CUPTI
      in-toolkit: 'yes'
      apt: 'cuda-cupti-dev-{dashed}'
      dnf: 'cuda-cupti-{dashed}'
      pacman: cuda
      conda: cuda-cupti-dev
      pip: 'nvidia-cuda-cupti-cu{major}'
      pip-13: '"cuda-toolkit[cupti]=={version}.*"'
      module: cuda
    - names: cuda_profiler_api.h cudaProfiler.h
      what: the CUDA profiler API
      in-toolkit: 'yes'
      apt: 'cuda-profiler-api-{dashed}'
      dnf: 'cuda-profiler-api-{dashed}'
      pacman: cuda
      conda: cuda-profiler-api
      pip: 'nvidia-cuda-profiler-api-cu{major}'
      pip-13: '"cuda-toolkit[profiler]=={version}.*"'
      module: cuda
    - names: cufile.h libcufile
      what: cuFile
      in-toolkit: 'yes'
      apt: 'libcufile-dev-{dashed}'
      dnf: 'libcufile-devel-{dashed}'
      pacman: cuda
      conda: libcufile-dev
      pip: 'nvidia-cufile-cu{major}'
      pip-11: none
      pip-13: '"cuda-toolkit[cufile]=={version}.*"'
      module: cuda

    - names: CUDA
      what: the CUDA toolkit
      from-nvidia: 'yes'
      apt: cuda-toolkit
      dnf: cuda-toolkit
      pacman: cuda
      conda: cuda-toolkit
      module: cuda

    # NVIDIA's libraries outside the toolkit. With no pin, conda takes the build for the newest CUDA.
    - names: cuDNN cudnn.h cudnn_version.h cudnn_backend.h libcudnn cmake:CUDNN cmake:cuDNN
      what: cuDNN
      from-nvidia: 'yes'
      apt: 'libcudnn9-dev-cuda-{major}'
      apt-system: nvidia-cudnn
      dnf: 'libcudnn9-devel-cuda-{major}'
      pacman: cudnn
      conda: 'cudnn cuda-version={major}'
      pip: 'nvidia-cudnn-cu{major}'
      module: cudnn
    - names: NCCL nccl.h libnccl libnccl_static cmake:NCCL
      what: NCCL
      from-nvidia: 'yes'
      apt: libnccl-dev
      dnf: libnccl-devel
      pacman: nccl
      conda: 'nccl cuda-version={major}'
      pip: 'nvidia-nccl-cu{major}'
      module: nccl
    - names: >
        NvInfer.h NvInferRuntime.h NvInferVersion.h NvInferPlugin.h NvOnnxParser.h libnvinfer libnvinfer_plugin
        libnvonnxparser cmake:TensorRT
      what: TensorRT
      from-nvidia: 'yes'
      apt: tensorrt-dev
      dnf: tensorrt-devel
      module: tensorrt
    - names: cutensor.h libcutensor
      what: cuTENSOR
      from-nvidia: 'yes'
      apt: libcutensor-dev
      dnf: libcutensor-devel
      conda: 'cutensor cuda-version={major}'
      conda-11: none
      pip: 'cutensor-cu{major}'
      module: cutensor
    - names: cusparseLt.h libcusparseLt
      what: cuSPARSELt
      from-nvidia: 'yes'
      apt: libcusparselt-dev
      dnf: libcusparselt-devel
      conda: 'cusparselt cuda-version={major}'
      conda-11: none
      pip: 'nvidia-cusparselt-cu{major}'
      pip-11: none

    # Host libraries.
    - names: mpi.h libmpi libmpi_cxx cmake:MPI
      what: MPI
      apt: libopenmpi-dev
      dnf: openmpi-devel
      pacman: openmpi
      conda: openmpi
      module: openmpi
    - names: zlib.h libz cmake:ZLIB
      what: zlib
      apt: zlib1g-dev
      dnf: zlib-devel
      pacman: zlib
      conda: zlib
      module: zlib
    - names: Python.h pyconfig.h cmake:PythonLibs
      what: Python's headers
      apt: python3-dev
      dnf: python3-devel
      pacman: python
      conda: python
      module: python
    - names: GL/gl.h libGL cmake:OpenGL
      what: OpenGL
      apt: libgl-dev
      dnf: mesa-libGL-devel
      pacman: libglvnd
      conda: libgl-devel
    - {names: GL/glu.h libGLU, what: GLU, apt: libglu1-mesa-dev, dnf: mesa-libGLU-devel, pacman: glu, conda: libglu}
    - names: GL/glut.h GL/freeglut.h libglut cmake:GLUT
      what: GLUT
      apt: freeglut3-dev
      dnf: freeglut-devel
      pacman: freeglut
      conda: freeglut
    - names: GL/glew.h libGLEW cmake:GLEW
      what: GLEW
      apt: libglew-dev
      dnf: glew-devel
      pacman: glew
      conda: glew
    - names: GLFW/glfw3.h libglfw cmake:glfw3
      what: GLFW
      apt: libglfw3-dev
      dnf: glfw-devel
      pacman: glfw
      conda: glfw
    - names: EGL/egl.h libEGL
      what: EGL
      apt: libegl-dev
      dnf: mesa-libEGL-devel
      pacman: libglvnd
      conda: libegl-devel
    - names: X11/Xlib.h libX11 cmake:X11
      what: Xlib
      apt: libx11-dev
      dnf: libX11-devel
      pacman: libx11
      conda: xorg-libx11
    - names: >
        opencv2/opencv.hpp opencv2/core.hpp opencv2/core/core.hpp opencv2/core/version.hpp opencv2/imgproc.hpp
        opencv2/highgui.hpp opencv2/highgui/highgui.hpp libopencv_core libopencv_imgproc libopencv_highgui
        libopencv_imgcodecs cmake:OpenCV
      what: OpenCV
      apt: libopencv-dev
      dnf: opencv-devel
      pacman: opencv
      conda: libopencv
      module: opencv
    - names: >
        boost/version.hpp boost/config.hpp boost/shared_ptr.hpp boost/filesystem.hpp boost/program_options.hpp
        boost/thread.hpp boost/algorithm/string.hpp libboost_system libboost_filesystem libboost_thread
        libboost_program_options cmake:Boost
      what: Boost
      apt: libboost-all-dev
      dnf: boost-devel
      pacman: boost
      conda: libboost-devel
      module: boost
    - names: Eigen/Core Eigen/Dense Eigen/Sparse Eigen/Geometry eigen3/Eigen/Core eigen3/Eigen/Dense cmake:Eigen3
      what: Eigen
      apt: libeigen3-dev
      dnf: eigen3-devel
      pacman: eigen
      conda: eigen
      module: eigen
    - names: cblas.h libopenblas libblas cmake:BLAS cmake:OpenBLAS
      what: OpenBLAS
      apt: libopenblas-dev
      dnf: openblas-devel
      pacman: blas-openblas
      conda: openblas
      module: openblas
    - names: lapacke.h liblapack liblapacke cmake:LAPACK
      what: LAPACK
      apt: liblapacke-dev
      dnf: lapack-devel
      pacman: lapacke
      conda: liblapacke
      module: lapack
    - names: hdf5.h H5Cpp.h hdf5_hl.h libhdf5 libhdf5_hl cmake:HDF5
      what: HDF5
      apt: libhdf5-dev
      dnf: hdf5-devel
      pacman: hdf5
      conda: hdf5
      module: hdf5
    - names: fftw3.h libfftw3 libfftw3f cmake:FFTW cmake:FFTW3
      what: FFTW
      apt: libfftw3-dev
      dnf: fftw-devel
      pacman: fftw
      conda: fftw
      module: fftw
    - {names: libaio.h libaio, what: libaio, apt: libaio-dev, dnf: libaio-devel, pacman: libaio, conda: libaio}
    - {names: pcap.h pcap/pcap.h libpcap, what: the packet capture library, apt: libpcap-dev, dnf: libpcap-devel, pacman: libpcap, conda: libpcap}
    - names: numa.h numaif.h libnuma
      what: libnuma
      apt: libnuma-dev
      dnf: numactl-devel
      pacman: numactl
      conda: libnuma
    - names: infiniband/verbs.h libibverbs
      what: libibverbs
      apt: libibverbs-dev
      dnf: rdma-core-devel
      pacman: rdma-core
      conda: rdma-core
    - names: hwloc.h libhwloc
      what: hwloc
      apt: libhwloc-dev
      dnf: hwloc-devel
      pacman: hwloc
      conda: libhwloc
      module: hwloc
    - names: png.h libpng cmake:PNG
      what: libpng
      apt: libpng-dev
      dnf: libpng-devel
      pacman: libpng
      conda: libpng
    - names: jpeglib.h libjpeg cmake:JPEG
      what: libjpeg
      apt: libjpeg-dev
      dnf: libjpeg-turbo-devel
      pacman: libjpeg-turbo
      conda: libjpeg-turbo
    - names: tiffio.h libtiff cmake:TIFF
      what: libtiff
      apt: libtiff-dev
      dnf: libtiff-devel
      pacman: libtiff
      conda: libtiff
    - names: FreeImage.h libfreeimage cmake:FreeImage
      what: FreeImage
      apt: libfreeimage-dev
      dnf: freeimage-devel
      conda: freeimage
    - names: openssl/ssl.h openssl/evp.h openssl/sha.h openssl/opensslv.h libssl libcrypto cmake:OpenSSL
      what: OpenSSL
      apt: libssl-dev
      dnf: openssl-devel
      pacman: openssl
      conda: openssl
    - names: curl/curl.h libcurl cmake:CURL
      what: libcurl
      apt: libcurl4-openssl-dev
      dnf: libcurl-devel
      pacman: curl
      conda: libcurl
    - names: gflags/gflags.h libgflags cmake:gflags cmake:GFlags
      what: gflags
      apt: libgflags-dev
      dnf: gflags-devel
      pacman: gflags
      conda: gflags
    - names: glog/logging.h libglog cmake:glog cmake:Glog
      what: glog
      apt: libgoogle-glog-dev
      dnf: glog-devel
      pacman: google-glog
      conda: glog
    - names: google/protobuf/message.h google/protobuf/stubs/common.h libprotobuf cmake:Protobuf
      what: Protocol Buffers
      apt: libprotobuf-dev protobuf-compiler
      dnf: protobuf-devel
      pacman: protobuf
      conda: libprotobuf
      module: protobuf
    - names: google/dense_hash_map
      what: sparsehash
      apt: libsparsehash-dev
      dnf: sparsehash-devel
      pacman: sparsehash
      conda: sparsehash
    - names: lmdb.h liblmdb cmake:LMDB
      what: LMDB
      apt: liblmdb-dev
      dnf: lmdb-devel
      pacman: lmdb
      conda: lmdb
    - names: tbb/tbb.h tbb/parallel_for.h libtbb cmake:TBB
      what: TBB
      apt: libtbb-dev
      dnf: tbb-devel
      pacman: onetbb
      conda: tbb-devel
      module: tbb
    - names: gmp.h libgmp cmake:GMP
      what: GMP
      apt: libgmp-dev
      dnf: gmp-devel
      pacman: gmp
      conda: gmp
      module: gmp
    - names: gsl/gsl_rng.h gsl/gsl_math.h libgsl cmake:GSL
      what: the GNU Scientific Library
      apt: libgsl-dev
      dnf: gsl-devel
      pacman: gsl
      conda: gsl
      module: gsl
    - {names: zstd.h libzstd, what: Zstandard, apt: libzstd-dev, dnf: libzstd-devel, pacman: zstd, conda: zstd}
    - names: bzlib.h libbz2 cmake:BZip2
      what: bzip2
      apt: libbz2-dev
      dnf: bzip2-devel
      pacman: bzip2
      conda: bzip2
    - names: crypt.h libcrypt
      what: libxcrypt
      apt: libcrypt-dev
      dnf: libxcrypt-devel
      pacman: libxcrypt
      conda: libxcrypt

# What an installer's usual sources lack. toolkit-since: the first CUDA whose parts it has. for-nvidia: a remark on
# NVIDIA's packages.
- table: package-sources
  rows:
    - {names: apt dnf, toolkit-since: '11.0', for-nvidia: needs NVIDIA's CUDA repository}
    - {names: conda, toolkit-since: '12.0'}
    - {names: pip, toolkit-since: '11.0', for-nvidia: nvmend then finds it}

# By who installed the toolkit. wheels: what installs all of nvcc's parts in one release.
- table: toolkit-sources
  rows:
    - {names: pip, parts: wheels, wheels: 'cuda-toolkit[nvcc,cccl,cudart,crt,nvvm]'}
    - {names: system, shared-headers: /usr/include}

# Where a toolkit may come without the stubs of the driver's libraries. The name is SOURCE:LIBRARY.
- table: driver-stubs
  rows:
    - {names: 'conda:cuda', conda-stub: cuda-driver-dev}
    - {names: 'conda:nvidia-ml', conda-stub: cuda-nvml-dev}
    - {names: 'pip:cuda', driver-file: libcuda.so.1}
    - {names: 'pip:nvidia-ml', driver-file: libnvidia-ml.so.1}
