- area: Texture and surface references
  background: >-
    CUDA 12 removed texture and surface references from its headers and its runtime, in favour of objects. nvcc still
    compiles them and the driver still binds them, so a header can bring them back.
  old-source: true

- id: texture-references
  match: &templates
    - 'error: (?P<name>texture|surface) is not a template'
    - 'error: the global scope has no "(?P<name>texture|surface)"'
  when:
    # A project's own template may have the same name.
    source: &cuda-meaning >-
      \b(cudaReadMode|cuda(Texture|Surface)Type|cuda(Bind|Unbind)(Texture|Surface)|(tex|surf)([123]D|Cubemap)|surface\s*<\s*void\b|texture\s*<\s*((un)?signed|u?(char|short|int|float)[124]?\b|\w+\s*,\s*[123]\s*>))
    lookup: {shimmed-textures: '{name}'}
    not-toolkit-below: '{gone_in}'
  cause: &removed '{references} references were removed in CUDA 12'
  remedy: &bring-back [{force-shim: 'textures/{references}s.h'}]
  grade: likely
  assumes: &driver-has-them >-
    the driver still has its deprecated functions for references, and each reference is bound from the executable or
    library that defines it; if not, the program stops with a message
  changed: &brought-back forced a header that brings back {references} references and their functions
  cure: &port port the code to {successor}, or build with CUDA 11.8
  in-logs:
    match:
      - 'error: (?P<name>texture|surface) is not a template'
      - "error: no template named '(?P<name>texture)'"
      - "error: '(?P<name>textureReference)' does not name"
      - "error: '(?P<name>texture)' (?P<by_host>does not name)"
    when: {message-or-source: 'a template|template named|texture *<|textureReference', lookup: {shimmed-textures: '{name}'}}
    cause:
      - >-
        "texture" {by_host} a type for the host compiler; either that reads code which only nvcc can, or the toolkit is CUDA 12
        or newer, where texture references were removed
      - *removed
  examples:
    - {args: [-c, k.cu], files: &texture-file {k.cu: 'texture<float, 2> image;'}, output: &not-a-template 'k.cu(1): error: texture is not a template', becomes: [-c, k.cu, -include=/shims/textures.h]}
    - args: [-c, k.cu]
      files: {k.cu: 'surface<void, 2> sheet;'}
      output: 'k.cu(1): error: surface is not a template'
      becomes: [-c, k.cu, -include=/shims/surfaces.h]
    - {args: [-c, k.cu], files: {k.cu: 'texture<Colour> wood;'}, output: *not-a-template, silent: true}
    - {log: 'k.cu(4): error: texture is not a template', says: cudaTextureObject_t}

- id: texture-reference-functions
  tool: [nvcc, gcc]
  match:
    - 'error: (identifier|the global scope has no) "(?P<name>cuda\w+|\w+Reference)"'
    - "error: (there are no arguments to )?'(::)?(?P<name>cuda\\w+|\\w+Reference)' (was not declared|has not been declared|does not name a type|that depend)"
    - "\\.(cc|cpp|cxx|cu|h|hpp|cuh):\\d+:\\d+: error: (use of undeclared identifier|unknown type name) '(?P<name>cuda\\w+|\\w+Reference)'"
  when:
    lookup: {shimmed-textures: '{name}'}
    not-toolkit-below: '{gone_in}'
  cause: *removed
  remedy: *bring-back
  grade: likely
  assumes: *driver-has-them
  changed: *brought-back
  cure: *port
  in-logs: true
  examples:
    - args: [-c, k.cu]
      output: 'k.cu(9): error: identifier "cudaBindTextureToArray" is undefined'
      becomes: [-c, k.cu, -include=/shims/textures.h]
    - tool: gcc
      args: [-c, bind.cpp]
      output: "bind.cpp:3:9: error: 'surfaceReference' does not name a type"
      becomes: [-c, bind.cpp, -include, /shims/surfaces.h]
    - {log: 'k.cu(3): error: identifier "cudaBindTexture" is undefined', says: 'CUDA 12'}

- id: texture-headers
  tool: [nvcc, gcc]
  match: "error: '?(?P<name>\\w*(texture|surface)\\w+\\.h)(: No such file|' file not found)"
  when: {lookup: {shimmed-texture-headers: '{name}'}, not-toolkit-below: '{gone_in}'}
  cause: it includes {name}, which CUDA {gone_in} removed
  remedy: [{shadow-headers: textures/headers}]
  grade: safe
  changed: supplied a stand-in for that header
  cure: include {successor} instead
  in-logs: true
  examples:
    - args: [-c, k.cu]
      toolkit: '13.0'
      output: 'k.cu:1:10: fatal error: texture_fetch_functions.h: No such file or directory'
      becomes: [-I/shims/headers, -c, k.cu]
    - tool: gcc
      args: [-c, a.cpp]
      toolkit: '13.0'
      output: 'a.cpp:1:10: fatal error: cuda_texture_types.h: No such file or directory'
      becomes: [-I/shims/headers, -c, a.cpp]
    - {log: 'k.cu:1:10: fatal error: texture_fetch_functions.h: No such file or directory', says: 'cuda_runtime.h'}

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
