- area: Python builds in logs
  background: >-
    A setup.py is a program. It can fail before any compiler runs, on a module, a setuptools or a Python that is not the
    one of its day.

- id: setup-lacks-torch
  tool: log
  match: "(ImportError|ModuleNotFoundError) ?: No module named '?torch\\.utils(\\.cpp_extension)?('|\\s|$)"
  cause: the Python that runs setup.py has no PyTorch, or one before 0.4; with sudo, that is the system's Python and not the environment's
  cure: run `python -m pip install .` in the environment that has PyTorch, without sudo
  examples:
    - {log: 'ImportError: No module named torch.utils.cpp_extension', says: sudo}
    - {log: "ModuleNotFoundError: No module named 'torch.utils.dta'", silent: true}

- id: setup-lacks-module
  tool: log
  match: "No module named '?(?P<module>numpy|Cython|packaging|wheel|setuptools|psutil|ninja|pybind11|skbuild|cmake|cffi|yaml|setuptools_scm|setuptools_rust|cpuinfo|pip)('|$|\\.[\\w.]+$)"
  when: {also-says: 'setup\.py|pyproject\.toml|build_meta|build wheel'}
  cause: the build imports {module}, and the Python that runs it lacks that module; pip's isolated builds see only what the package declares
  cure: install that module, and build with `pip install --no-build-isolation`
  examples:
    - {log: "python setup.py egg_info did not run successfully.\nModuleNotFoundError: No module named 'packaging'", says: --no-build-isolation}
    - {log: "ModuleNotFoundError: No module named 'numpy'", silent: true}

- id: setup-lacks-wheel
  tool: log
  match: "invalid command '(?P<command>bdist_wheel|develop|egg_info)'"
  cause: the command {command} comes with setuptools and wheel; either those are not installed or too old, or setup.py uses distutils alone
  cure: run `pip install -U setuptools wheel`, and then `pip install --no-build-isolation .`
  examples:
    - {log: "error: invalid command 'bdist_wheel'", says: wheel}
    - {log: "error: invalid command 'biuld'", silent: true}

- id: distutils-removed
  tool: log
  match:
    - "No module named '(?P<name>(numpy\\.)?distutils(\\.\\w+)?)'"
    - "module '(setuptools\\._)?distutils(\\.\\w+)?' has no attribute '(?P<name>\\w+)'"
    - "cannot import name '(?P<name>\\w+)' from '(pkg_resources|setuptools|distutils)[\\w.]*'"
    - "module 'pkgutil' has no attribute '(?P<name>ImpImporter)'"
  cause: the build, or its PyTorch, uses {name}, which this Python or this setuptools does not have
  cure: install the setuptools of the project's time (69.5.1 still has pkg_resources.packaging, and 59.5.0 distutils.version), or use Python 3.11 or older (on Debian, with python3-distutils)
  examples:
    - {log: "ImportError: cannot import name 'packaging' from 'pkg_resources' (/env/pkg_resources/__init__.py)", says: setuptools}
    - {log: "File \"setup.py\", line 2\nModuleNotFoundError: No module named 'numpy.distutils'", says: uses numpy.distutils}

- id: python-c-interface-differs
  tool: log
  match:
    - "error.*(PyThreadState|PyTypeObject|_typeobject|struct _ts|PyFrameObject|PyLongObject|_longobject|PyCodeObject).* has no member named '(?P<name>\\w+)'"
    - "error.*(?P<name>longintrepr\\.h).?: No such file"
    - "error.*'(?P<name>Py(String|Int)_\\w+|Py_InitModule\\d?|_PyGen_Send)'.*(not declared|undeclared)"
    - "error C2039: '(?P<name>(cur)?exc_\\w+|tp_print|ob_digit|use_tracing)': is not a member"
  cause: the source uses {name} of an older Python's C interface; often it is a file that an old Cython has generated
  cure: delete the generated .c and .cpp files beside the .pyx files, and build with a new Cython; or use the Python that the project names
  examples:
    - {log: "nms.c:9:3: error: 'PyThreadState' {aka 'struct _ts'} has no member named 'exc_type'", says: Cython}

- id: numpy-too-new
  tool: log
  match:
    - "error.*PyArray_Descr.* has no member named '(?P<name>\\w+)'"
    - "module 'numpy' has no attribute '(?P<name>int|float|bool|object|get_numpy_include)'"
    - "(?P<name>'int_t') is not a type identifier"
    - 'compiled using (?P<name>NumPy 1\.x) cannot be run in'
  cause: the project is written for an older NumPy than the one installed
  cure: install "numpy<1.24" and build again; "numpy<2" is enough for an error of the compiler or the loader
  examples:
    - {log: "a.cpp:9:3: error: 'PyArray_Descr' {aka 'struct _PyArray_Descr'} has no member named 'elsize'", says: numpy<2}

- id: python-compiler-missing
  tool: log
  match:
    - "error: command '(?P<program>[\\w/.-]*(gcc|g\\+\\+|c\\+\\+|clang(\\+\\+)?)[-\\d.]*)' failed: (No such file|None)"
    - "unable to execute '(?P<program>[\\w/.-]*(gcc|g\\+\\+|c\\+\\+|cc)[-\\d.]*)': No such file"
    - "Command '\\['which', '(?P<program>[^']+)'\\]' returned non-zero"
    - "FileNotFoundError: .*No such file or directory: '(?P<program>[\\w/.-]*(gcc|g\\+\\+|c\\+\\+)[-\\d.]*)'"
  cause: the build runs the compiler {program}, which is not installed, or not on PATH
  cure: install g++ (apt install build-essential), or name an installed one in CC and CXX
  examples:
    - {log: "error: command 'gcc' failed: No such file or directory", says: build-essential}

- id: setup-has-no-nvcc-version
  tool: log
  match: "(NameError|UnboundLocalError): .*'(?P<name>(bare_metal|nvcc_cuda|nvcc|cuda)_version)'"
  cause: setup.py has found no toolkit to take {name} from
  cure: install the CUDA toolkit, and set CUDA_HOME to the folder that holds bin/nvcc
  examples:
    - {log: "NameError: name 'bare_metal_version' is not defined", says: CUDA_HOME}

- id: setup-finds-no-cuda
  tool: log
  match:
    - '(?i)(Error|Exception): .{0,40}cuda (is )?(not |un)availa'
    - 'Your CUDA environment is invalid'
    - '(?i)(Error|Exception): .{0,20}(CPU( only| version| build| mode)? is not (implemented|supported)|(requires|needs) (a )?(CUDA|GPU)\W*$)'
  when: {also-says: '(setup|build)\.py|build_ext|pip-(install|req-build)|CUDA environment is invalid|NotImplementedError'}
  envelope: true
  cause: the build script finds no usable CUDA; either no GPU is visible, or the toolkit is not where it looks, or the framework is a CPU-only build
  cure: set CUDA_HOME and CUDA_PATH to the folder that holds bin/nvcc, and see that `nvidia-smi` works there; many projects take FORCE_CUDA=1
  examples:
    - {log: "running build_ext\nRuntimeError: CUDA is not available", says: FORCE_CUDA}
    - {log: "File \"setup.py\", line 4\nException: CPU version is not supported", says: FORCE_CUDA}

- id: torch-has-no-cuda-version
  tool: log
  match: 'torch\.version\.cuda'
  followed-by: "^([\\^~ ]*\\n)?(.*\\n){0,4}(AttributeError: 'NoneType'|TypeError: .*(NoneType|expected string))"
  cause: torch.version.cuda is None, so this PyTorch is a CPU-only build
  cure: install a PyTorch that is built for CUDA, as pytorch.org shows, and build with `pip install --no-build-isolation`
  examples:
    - {log: "major = torch.version.cuda.split('.')[0]\nAttributeError: 'NoneType' object has no attribute 'split'", says: CPU-only}

- id: torch-release-refused
  tool: log
  match: '(?i)(Error|Exception): .{0,60}(requires?|needs?) (py)?torch ?(version )?(>=? ?)?v?(?P<needed>\d+\.\d+)'
  cause: the project's own check wants PyTorch {needed}, and the Python that builds it has another
  cure: install that PyTorch, or a release of the project that fits yours
  examples:
    - {log: 'RuntimeError: this package requires PyTorch 2.1 or newer', says: PyTorch 2.1}

- id: torch-object-not-made
  tool: log
  match: '(error: |cannot find )(?P<object>\S*build/temp\.\S+\.o): No such file'
  envelope: true
  cause: '{object} was never made; either its compile failed earlier, or PyTorch''s call of `ninja -v` was changed to `ninja --version`, which builds nothing'
  cure: undo any such edit of torch/utils/cpp_extension.py, delete the folder build, and read the first error of a new build
  examples:
    - {log: 'g++: error: /src/build/temp.linux-x86_64-3.8/ops.o: No such file or directory', says: ninja}

- id: torch-module-not-built
  tool: log
  match: 'torch_extensions/\S*?(?P<name>\w+)\.so: cannot open shared object file'
  envelope: true
  cause: PyTorch's build of {name} at run time has failed earlier, or in another process, and left no library
  cure: delete ~/.cache/torch_extensions, run the program as one process, and read the first error
  examples:
    - {log: 'ImportError: /home/u/.cache/torch_extensions/py310/ops/ops.so: cannot open shared object file: No such file or directory', says: one process}

- id: extension-of-other-runtime
  tool: log
  match: '\.so\S*: undefined symbol: (?P<symbol>__cuda(P(op|ush)CallConfiguration|Register\w+|UnregisterFatBinary|GetKernel|LaunchKernel))'
  cause: the library lacks {symbol}; either its nvcc was newer than the CUDA runtime that is loaded, such as PyTorch's, or it was linked without that runtime
  cure: delete the build folder, and build with the toolkit that torch.version.cuda names; outside PyTorch, link with -lcudart
  examples:
    - {log: 'ImportError: /env/ops.so: undefined symbol: __cudaPopCallConfiguration', says: torch.version.cuda}

- id: install-not-permitted
  tool: log
  match:
    - "(error|Error).*(Permission denied|Read-only file system|Access is denied): '(?P<path>[^']*(site|dist)-packages)"
    - "error: could not create '(?P<path>[^']+)': Permission denied"
    - "error: can't create or remove files in install directory"
  envelope: true
  cause: this user may not write where the package is built or installed, as after a build with sudo
  cure: use a virtual environment, and delete a build folder that belongs to root
  examples:
    - {log: "error: could not create '/usr/lib/python3/dist-packages/ops': Permission denied", says: virtual environment}

- id: cuda-wheel-not-found
  tool: log
  match: 'No matching distribution found for (?P<package>(torch\w*==\S+\+cu\d+|(cupy|spconv|cumm|mxnet|jaxlib|nvidia|tensorrt|triton|cudf|onnxruntime-gpu|tensorflow-gpu)\S*))'
  when: {not-also-says: 'Retrying \(Retry'}
  cause: the index has no wheel of {package} for this Python and system; wheels for one CUDA release often lie on their maker's own index
  cure: use the --index-url that the package's page gives, and a Python version that it lists
  examples:
    - {log: 'ERROR: No matching distribution found for torch==1.9.0+cu111', says: --index-url}

- id: setup-command-lacks-distribution
  tool: log
  match: 'TypeError: dist must be a Distribution instance'
  envelope: true
  cause: either the script calls BuildExtension where it once called create_extension of torch.utils.ffi, which is no replacement; or Python's distutils and that of setuptools are mixed
  cure: in the first case use PyTorch 0.4, or port the extension to CUDAExtension; in the second, import setuptools first in the script
  examples:
    - {log: 'TypeError: dist must be a Distribution instance', says: CUDAExtension}
