- area: Old device code that no longer works
  background: >-
    Until CUDA 5, the runtime took the name of a device variable or kernel as a string. Such a call still compiles, but
    it fails when it runs, and a program that does not check goes on with zeros. nvmend looks for these calls in a
    build that has needed a mend.

# With `::`, a host variable of that name in the calling function is not taken by mistake.
- id: symbol-named-by-string
  tool: [nvcc, gcc]
  match: '(?P<place>[^/]+:\d+): (error: )?a symbol is named by the string ("|# ?)(?P<name>[\w:]+)'
  cause: it names {name} by a string ({place}); since CUDA 5 that call fails when the program runs
  remedy:
    - edit-source:
        find:
          - '/cuda(MemcpyToSymbol(Async)?|FuncSetCacheConfig)/ ( [[ /\x22(?P<kept>[\w:]+)\x22/ ]] ,'
          - '/cuda(MemcpyFromSymbol(Async)?|GetSymbol(Address|Size)|FuncGetAttributes)/ ( EXPRESSION , [[ /\x22(?P<kept>[\w:]+)\x22/ ]] ,|)'
          - 'cudaGetTextureReference ( EXPRESSION , [[ /\x22(?P<kept>[\w:]+)\x22/ ]] )'
          - '/cuda(MemcpyToSymbol(Async)?|FuncSetCacheConfig)/ ( [[ # /\w+/ ]] ,'
          - '/cuda(MemcpyFromSymbol(Async)?|GetSymbol(Address|Size)|FuncGetAttributes)/ ( EXPRESSION , [[ # /\w+/ ]] ,|)'
        put: ['::$1', '::$1', '&::$1', '::$2', '::$2']
        where: line
  only-when: {compiles-cuda: true}
  grade: safe
  cure: pass the symbol itself, with no quotes, from the CUDA file that defines it
  examples:
    - args: [-c, k.cu]
      files: {k.cu: 'cudaMemcpyToSymbol("scale", &scale, 4); cudaGetSymbolAddress((void**)&p, "a::b"); puts("scale");'}
      output: &by-string 'k.cu:1: error: a symbol is named by the string "scale"'
      edited: 'cudaMemcpyToSymbol(::scale, &scale, 4); cudaGetSymbolAddress((void**)&p, ::a::b); puts("scale");'
    - args: [-c, k.cu]
      files: {k.cu: "#define SEND(x) cudaMemcpyToSymbol(#x, &host_##x, 4)\n"}
      output: 'k.cu:1: error: a symbol is named by the string #x'
      edited: "#define SEND(x) cudaMemcpyToSymbol(::x, &host_##x, 4)\n"
    - {tool: gcc, args: [-c, a.cpp], output: *by-string, says: no quotes}

- id: asm-operand-too-narrow
  in-logs: true
  match: 'asm operand type size\(8\) does not match type/size implied by constraint .r.'
  cause: >-
    inline PTX gives a pointer, or another value of 64 bits, to a register of 32; either the code is written for a 32-bit
    build, or, on Windows, nvcc runs the 32-bit cl.exe
  cure: >-
    in your own code, write the constraint "l" for "r"; on Windows, build from the "x64 Native Tools Command Prompt"
  examples:
    - {output: "k.cu(1): error: asm operand type size(8) does not match type/size implied by constraint 'r'", says: 32-bit build}

- id: asm-address-too-narrow
  in-logs: true
  match: 'ptxas.*32-Bit (ABI \(--machine 32 or 32-Bit addressing\) is not|compilation is no longer) supported'
  cause: a kernel has addresses of 32 bits, which ptxas refuses from sm_90 on, and in CUDA 13 for every target; either the build passes -m32, or inline PTX gives an address by the constraint "r"
  cure: take out -m32; in inline PTX, pass a pointer by the constraint "l"
  examples:
    - output: 'ptxas fatal   :  32-Bit ABI (--machine 32 or 32-Bit addressing) is not supported on sm_90 or higher architectures.'
      says: inline PTX
