// Reading a texture reference in a kernel. nvcc's built-in fetches for objects take a reference too.
#pragma once
#pragma GCC system_header

namespace nvmend {
namespace references {

/// What a fetch gives. It is empty for the types that a texture cannot hold or normalize.
template <class T, cudaTextureReadMode Mode>
struct Texel {};

#define NVMEND_TEXEL(T, mode, one, four) \
  template <>                            \
  struct Texel<T, mode> {                \
    typedef one Fetched;                 \
    typedef four Gathered;               \
  };
#define NVMEND_ELEMENTS(scalar, stem)                              \
  NVMEND_TEXEL(scalar, cudaReadModeElementType, scalar, stem##4)   \
  NVMEND_TEXEL(stem##1, cudaReadModeElementType, stem##1, stem##4) \
  NVMEND_TEXEL(stem##2, cudaReadModeElementType, stem##2, stem##4) \
  NVMEND_TEXEL(stem##4, cudaReadModeElementType, stem##4, stem##4)
#define NVMEND_NARROW_ELEMENTS(scalar, stem)                         \
  NVMEND_ELEMENTS(scalar, stem)                                      \
  NVMEND_TEXEL(scalar, cudaReadModeNormalizedFloat, float, float4)   \
  NVMEND_TEXEL(stem##1, cudaReadModeNormalizedFloat, float1, float4) \
  NVMEND_TEXEL(stem##2, cudaReadModeNormalizedFloat, float2, float4) \
  NVMEND_TEXEL(stem##4, cudaReadModeNormalizedFloat, float4, float4)

NVMEND_TEXEL(char, cudaReadModeElementType, char, char4)
NVMEND_TEXEL(char, cudaReadModeNormalizedFloat, float, float4)
NVMEND_NARROW_ELEMENTS(signed char, char)
NVMEND_NARROW_ELEMENTS(unsigned char, uchar)
NVMEND_NARROW_ELEMENTS(short, short)
NVMEND_NARROW_ELEMENTS(unsigned short, ushort)
NVMEND_ELEMENTS(int, int)
NVMEND_ELEMENTS(unsigned int, uint)
NVMEND_ELEMENTS(float, float)

#undef NVMEND_NARROW_ELEMENTS
#undef NVMEND_ELEMENTS
#undef NVMEND_TEXEL

}  // namespace references
}  // namespace nvmend

#define NVMEND_LIST(...) __VA_ARGS__
#define NVMEND_READ(Result, name, shape, parameters, builtin, arguments)                      \
  template <class T, cudaTextureReadMode Mode>                                                \
  static __device__ __forceinline__ typename nvmend::references::Texel<T, Mode>::Result name( \
      texture<T, cudaTextureType##shape, Mode> from, NVMEND_LIST parameters) {                \
    typename nvmend::references::Texel<T, Mode>::Result texel;                                \
    __nv_tex_surf_handler(builtin, &texel, from, NVMEND_LIST arguments);                      \
    return texel;                                                                             \
  }
#define NVMEND_FETCH(name, shape, parameters, arguments) \
  NVMEND_READ(Fetched, name, shape, parameters, "__i" #name, arguments)
#define NVMEND_FETCH_BY_VECTORS(name, shape, parameters, arguments) \
  NVMEND_READ(Fetched, name, shape, parameters, "__i" #name "_v2", arguments)

// clang-format off
NVMEND_FETCH(tex1Dfetch, 1D, (int x), (x))
NVMEND_FETCH(tex1D, 1D, (float x), (x))
NVMEND_FETCH(tex2D, 2D, (float x, float y), (x, y))
NVMEND_FETCH(tex3D, 3D, (float x, float y, float z), (x, y, z))
NVMEND_FETCH(tex1DLayered, 1DLayered, (float x, int layer), (x, layer))
NVMEND_FETCH(tex2DLayered, 2DLayered, (float x, float y, int layer), (x, y, layer))
NVMEND_FETCH(texCubemap, Cubemap, (float x, float y, float z), (x, y, z))
NVMEND_FETCH(texCubemapLayered, CubemapLayered, (float x, float y, float z, int layer), (x, y, z, layer))

NVMEND_FETCH(tex1DLod, 1D, (float x, float level), (x, level))
NVMEND_FETCH(tex2DLod, 2D, (float x, float y, float level), (x, y, level))
NVMEND_FETCH(tex3DLod, 3D, (float x, float y, float z, float level), (x, y, z, level))
NVMEND_FETCH(tex1DLayeredLod, 1DLayered, (float x, int layer, float level), (x, layer, level))
NVMEND_FETCH(tex2DLayeredLod, 2DLayered, (float x, float y, int layer, float level), (x, y, layer, level))
NVMEND_FETCH(texCubemapLod, Cubemap, (float x, float y, float z, float level), (x, y, z, level))
NVMEND_FETCH(texCubemapLayeredLod, CubemapLayered, (float x, float y, float z, int layer, float level),
             (x, y, z, layer, level))

NVMEND_FETCH(tex1DGrad, 1D, (float x, float dx, float dy), (x, dx, dy))
NVMEND_FETCH(tex1DLayeredGrad, 1DLayered, (float x, int layer, float dx, float dy), (x, layer, dx, dy))
NVMEND_FETCH_BY_VECTORS(tex2DGrad, 2D, (float x, float y, float2 dx, float2 dy), (x, y, &dx, &dy))
NVMEND_FETCH_BY_VECTORS(tex3DGrad, 3D, (float x, float y, float z, float4 dx, float4 dy), (x, y, z, &dx, &dy))
NVMEND_FETCH_BY_VECTORS(tex2DLayeredGrad, 2DLayered, (float x, float y, int layer, float2 dx, float2 dy),
                        (x, y, layer, &dx, &dy))
NVMEND_FETCH_BY_VECTORS(texCubemapGrad, Cubemap, (float x, float y, float z, float4 dx, float4 dy), (x, y, z, &dx, &dy))
NVMEND_FETCH_BY_VECTORS(texCubemapLayeredGrad, CubemapLayered,
                        (float x, float y, float z, int layer, float4 dx, float4 dy), (x, y, z, layer, &dx, &dy))

NVMEND_READ(Gathered, tex2Dgather, 2D, (float x, float y, int channel = 0), "__itex2Dgather", (x, y, channel))
// clang-format on

#undef NVMEND_FETCH_BY_VECTORS
#undef NVMEND_FETCH
#undef NVMEND_READ
#undef NVMEND_LIST
