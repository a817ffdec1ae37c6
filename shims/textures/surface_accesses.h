// Reading and writing a surface reference in a kernel. Any type goes, by its size, as it did in CUDA 11.
#pragma once
#pragma GCC system_header

#define NVMEND_LIST(...) __VA_ARGS__
#define NVMEND_READ_AS(Bits, shape, place)                                                \
  if (bytes == sizeof(Bits)) {                                                            \
    Bits bits;                                                                            \
    __nv_tex_surf_handler("__isurf" #shape "read", &bits, from, NVMEND_LIST place, mode); \
    memcpy(value, &bits, sizeof bits);                                                    \
  }
#define NVMEND_WRITE_AS(Bits, shape, place)                                                 \
  if (bytes == sizeof(Bits)) {                                                              \
    Bits bits = {0};                                                                        \
    memcpy(&bits, &value, sizeof bits < sizeof value ? sizeof bits : sizeof value);         \
    __nv_tex_surf_handler("__isurf" #shape "write_v2", &bits, to, NVMEND_LIST place, mode); \
  }
#define NVMEND_BY_SIZE(access, shape, place)                                                              \
  access(unsigned char, shape, place) access(unsigned short, shape, place) access(unsigned, shape, place) \
      access(uint2, shape, place) access(uint4, shape, place)

// clang-format off
#define NVMEND_ACCESSES(shape, parameters, place)                                                                     \
  template <class T>                                                                                                  \
  static __device__ __forceinline__ void surf##shape##read(                                                           \
      T* value, surface<void, cudaSurfaceType##shape> from, NVMEND_LIST parameters, int bytes,                        \
      cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap) {                                                          \
    NVMEND_BY_SIZE(NVMEND_READ_AS, shape, place)                                                                      \
  }                                                                                                                   \
  template <class T>                                                                                                  \
  static __device__ __forceinline__ void surf##shape##read(                                                           \
      T* value, surface<void, cudaSurfaceType##shape> from, NVMEND_LIST parameters,                                   \
      cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap) {                                                          \
    surf##shape##read(value, from, NVMEND_LIST place, static_cast<int>(sizeof(T)), mode);                             \
  }                                                                                                                   \
  template <class T>                                                                                                  \
  static __device__ __forceinline__ T surf##shape##read(                                                              \
      surface<void, cudaSurfaceType##shape> from, NVMEND_LIST parameters,                                             \
      cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap) {                                                          \
    T value;                                                                                                          \
    surf##shape##read(&value, from, NVMEND_LIST place, mode);                                                         \
    return value;                                                                                                     \
  }                                                                                                                   \
  template <class T>                                                                                                  \
  static __device__ __forceinline__ void surf##shape##write(                                                          \
      T value, surface<void, cudaSurfaceType##shape> to, NVMEND_LIST parameters, int bytes,                           \
      cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap) {                                                          \
    NVMEND_BY_SIZE(NVMEND_WRITE_AS, shape, place)                                                                     \
  }                                                                                                                   \
  template <class T>                                                                                                  \
  static __device__ __forceinline__ void surf##shape##write(                                                          \
      T value, surface<void, cudaSurfaceType##shape> to, NVMEND_LIST parameters,                                      \
      cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap) {                                                          \
    surf##shape##write(value, to, NVMEND_LIST place, static_cast<int>(sizeof(T)), mode);                              \
  }

NVMEND_ACCESSES(1D, (int x), (x))
NVMEND_ACCESSES(2D, (int x, int y), (x, y))
NVMEND_ACCESSES(3D, (int x, int y, int z), (x, y, z))
NVMEND_ACCESSES(1DLayered, (int x, int layer), (x, layer))
NVMEND_ACCESSES(2DLayered, (int x, int y, int layer), (x, y, layer))
NVMEND_ACCESSES(Cubemap, (int x, int y, int face), (x, y, face))
NVMEND_ACCESSES(CubemapLayered, (int x, int y, int layer_and_face), (x, y, layer_and_face))
// clang-format on

#undef NVMEND_ACCESSES
#undef NVMEND_BY_SIZE
#undef NVMEND_WRITE_AS
#undef NVMEND_READ_AS
#undef NVMEND_LIST
