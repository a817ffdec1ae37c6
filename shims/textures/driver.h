// The driver's functions for texture and surface references, which outlived the runtime's. They are reached through
// the runtime, so that the link needs no libcuda, and declared here, so that the file sees no macro of cuda.h.
#pragma once
#pragma GCC system_header

#include <cuda_runtime_api.h>

#pragma GCC visibility push(hidden)
namespace nvmend {
namespace references {

typedef void* Handle;
typedef unsigned long long Address;

/// Has the layout of CUDA_ARRAY_DESCRIPTOR.
struct Plane {
  size_t width;
  size_t height;
  int format;
  unsigned channels;
};

enum Flag { read_as_integer = 0x1, normalized_coordinates = 0x2, srgb = 0x10, no_trilinear_optimization = 0x20 };
enum { take_format_of_array = 1 };

/// The driver and the runtime number their errors alike.
struct Driver {
  cudaError_t status;
  cudaError_t (*module_of)(Handle* module, cudaFunction_t);
  cudaError_t (*find_texture)(Handle* found, Handle module, const char* name);
  cudaError_t (*find_surface)(Handle* found, Handle module, const char* name);
  cudaError_t (*allocation_of)(Address* start, size_t* bytes, Address);
  cudaError_t (*set_address)(size_t* offset, Handle, Address, size_t bytes);
  cudaError_t (*set_plane)(Handle, const Plane*, Address, size_t pitch);
  cudaError_t (*set_array)(Handle, cudaArray_const_t, unsigned flags);
  cudaError_t (*set_mipmaps)(Handle, cudaMipmappedArray_const_t, unsigned flags);
  cudaError_t (*set_surface_array)(Handle, cudaArray_const_t, unsigned flags);
  cudaError_t (*set_format)(Handle, int format, int channels);
  cudaError_t (*set_flags)(Handle, unsigned flags);
  cudaError_t (*set_address_mode)(Handle, int dimension, cudaTextureAddressMode);
  cudaError_t (*set_filter)(Handle, cudaTextureFilterMode);
  cudaError_t (*set_anisotropy)(Handle, unsigned);
  cudaError_t (*set_mipmap_filter)(Handle, cudaTextureFilterMode);
  cudaError_t (*set_mipmap_bias)(Handle, float);
  cudaError_t (*set_mipmap_clamp)(Handle, float lowest, float highest);

  Driver() : status(cudaSuccess) {
    load(module_of, "cuFuncGetModule");
    load(find_texture, "cuModuleGetTexRef");
    load(find_surface, "cuModuleGetSurfRef");
    load(allocation_of, "cuMemGetAddressRange");
    load(set_address, "cuTexRefSetAddress");
    load(set_plane, "cuTexRefSetAddress2D");
    load(set_array, "cuTexRefSetArray");
    load(set_mipmaps, "cuTexRefSetMipmappedArray");
    load(set_surface_array, "cuSurfRefSetArray");
    load(set_format, "cuTexRefSetFormat");
    load(set_flags, "cuTexRefSetFlags");
    load(set_address_mode, "cuTexRefSetAddressMode");
    load(set_filter, "cuTexRefSetFilterMode");
    load(set_anisotropy, "cuTexRefSetMaxAnisotropy");
    load(set_mipmap_filter, "cuTexRefSetMipmapFilterMode");
    load(set_mipmap_bias, "cuTexRefSetMipmapLevelBias");
    load(set_mipmap_clamp, "cuTexRefSetMipmapLevelClamp");
  }

 private:
  template <class Function>
  void load(Function& function, const char* name) {
    void* address = 0;
#if CUDART_VERSION >= 12050
    const cudaError_t error = cudaGetDriverEntryPointByVersion(name, &address, 12000, cudaEnableDefault, 0);
#else
    const cudaError_t error = cudaGetDriverEntryPoint(name, &address, cudaEnableDefault, 0);
#endif
    __builtin_memcpy(&function, &address, sizeof function);
    if (!address) {
      status = error ? error : cudaErrorNotSupported;
    }
  }
};

inline const Driver& driver() {
  static const Driver loaded;
  return loaded;
}

}  // namespace references
}  // namespace nvmend
#pragma GCC visibility pop
