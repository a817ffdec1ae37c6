- table: shimmed-textures
  rows:
    - names: >
        texture textureReference cudaBindTexture cudaBindTexture2D cudaBindTextureToArray
        cudaBindTextureToMipmappedArray cudaUnbindTexture cudaGetTextureAlignmentOffset cudaGetTextureReference
      gone-in: '12.0'
      successor: texture objects (cudaTextureObject_t)
      references: texture
    - names: surface surfaceReference cudaBindSurfaceToArray cudaGetSurfaceReference
      gone-in: '12.0'
      successor: surface objects (cudaSurfaceObject_t)
      references: surface

- table: shimmed-texture-headers
  rows:
    - names: cuda_texture_types.h cuda_surface_types.h texture_fetch_functions.h surface_functions.h
      gone-in: '13.0'
      successor: cuda_runtime.h
