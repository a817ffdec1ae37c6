- area: Texture and surface references
  background: >-
    CUDA 12 removed texture and surface references, in favour of objects.

- id: texture-references
  in-logs: true
  match:
    - 'error: (texture|surface) is not a template'
    - "error: (no template named 'texture'|'texture' does not name a type|'textureReference' does not name)"
  when: {message-or-source: 'a template|template named|texture *<|textureReference'}
  cause: texture and surface references were removed in CUDA 12
  cure: port the code to texture objects (cudaTextureObject_t), or build with CUDA 11.8
  examples:
    - {output: 'k.cu(56): error: texture is not a template', says: cudaTextureObject_t}

- id: texture-reference-fetch
  tool: log
  match: 'error: no instance of overloaded function "(tex[123]D\w*|surf[123]D\w*)" matches'
  followed-by: 'argument types are: \((<error-type>|texture<)'
  envelope: true
  cause: it probably reads a texture reference, and those were removed in CUDA 12
  cure: port the code to texture objects (cudaTextureObject_t), or build with CUDA 11.8
  examples:
    - log: "k.cu(2): error: no instance of overloaded function \"tex1Dfetch\" matches the argument list\nargument types are: (<error-type>, int)"
      says: CUDA 12
