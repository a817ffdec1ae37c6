# How to read a log.
#
# A log may come from make, CMake, pip, cargo, Docker, MSBuild or a CI service. It may be gzipped, UTF-16, a Jupyter
# notebook, coloured, time-stamped, prefixed, or pasted through a web page or Markdown. Lines that a terminal or a mail
# program wrapped are joined in a log of up to 2 MiB. The commonest messages of GCC, ld and the shell are known in
# Chinese, French, German, Japanese, Russian and Spanish. Only the first 32 KiB of a line are read, and terminal escapes
# are never printed.
#
# Causes come in the order of their first lines, each once. Where two give the same message, both are said, with the way
# to tell them apart. A message that only wraps another is named only if nothing inside it is known. Errors before a
# final sign of success are passed over, and so are warnings, echoed commands, errors that the log shows as mended, and
# the project's own mistakes. An optional search that failed counts only if nothing else did. The toolkit, compiler and
# distribution are read from the log; of this machine only the package manager is assumed, where the log shows none.
# After a failed call or `nvmend run`, the same rules also use this machine's facts, such as the version in the cudnn.h
# that was found.

# What `gh run view --log` puts first. It stands apart, since only a line with a tab is worth reading through for it.
job-and-step: '[^\t]*\t[^\t]*\t\d{4}-\d\d-\d\dT\S+'

# What build tools and CI services put in front of a line. Any number of these may follow each other.
prefixes:
  - '\x{FEFF}'
  - '\[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d[.,\d]*(Z|[-+][\d:]+)?\]?( \d\d[OE]\+?)?'
  - '\[?\d\d:\d\d:\d\d[.,\d]*\]?'
  - '#\d+ (\d+\.\d+)?'                                        # Docker BuildKit
  - '\d+\.\d+ '
  - '>> \d+  '                                                # Spack
  - '=> (=> #)?'
  - '##\[\w+\]'                                               # GitHub Actions, Azure
  - '\[(build|cmake|proc|stderr|stdout|ERROR|INFO|rank\d+)\]:?'
  - '\d+>'                                                    # MSBuild
  - '(warning: )?[\w-]+@[\d.]+\S*:'                           # cargo
  - 'cargo:warning='
  - '=? ?note: '
  - 'npm (ERR!|error)'
  - '[a-zA-Z][\w.-]+ +\| '                                    # docker compose
  - '[│┃>]'
  - '\*\*\b|`+'                                               # Markdown
  - '\|( |$)'

# What a web page, a wrong code page or a program that quotes its child's output makes of a text. Each has a letter
# beyond ASCII, a square bracket, an ampersand or a backslash.
pasted:
  # A colour code whose escape byte was lost, or is spelled out.
  - {find: '(\^\[|[\x{FFFD}\x{241B}\x{2190}?]|\\(x1[bB]|033|u001[bB]|e)|<0x1b>|ESC|#033)\[[\d;]*[mK]', put: ''}
  - {find: '\[\d\d?(;\d{1,3})*m(\[K)?|\[m\[K', put: ''}
  - {find: '(:|^)\[m|\[m$', put: '\1'}
  - {find: '\x{C2}?\x{A0}|[\x{2000}-\x{200A}\x{202F}\x{3000}]|&(nbsp|#160);', put: ' '}
  - {find: '[\x{AD}\x{200B}-\x{200F}\x{2060}]|\x{EF}\x{BB}\x{BF}|^\x{FF}\x{FE}', put: ''}
  - {find: 'â€[˜™]|â\x{80}[\x{98}\x{99}]|ΓÇ[ÿÖ]|ÔÇ[ÿÖ]|\\xe2\\x80\\x9[89]|\\u201[89]|[\x{91}\x{92}]|&(#0?39|#x27|apos|[lr]squo|#821[67]);', put: "'"}
  - {find: '[“”„\x{93}\x{94}]|&(quot|#34|[lr]dquo|#822[01]);', put: '"'}
  - {find: '[\x{2010}\x{2011}\x{2212}]', put: '-'}
  - {find: '[–—]', put: '--'}
  - {find: '…', put: '...'}
  - {find: '：', put: ': '}
  # The same tools in Chinese, Japanese and Russian.
  - {find: '致命错误|致命的エラー|фатальная ошибка', put: 'fatal error'}
  - {find: '错误|エラー|ошибка', put: 'error'}
  - {find: '没有那个文件或目录|そのようなファイルやディレクトリはありません|Нет такого файла или каталога', put: 'No such file or directory'}
  - {find: '权限不够|許可がありません|Отказано в доступе', put: 'Permission denied'}
  - {find: '未找到命令|命令未找到|コマンドが見つかりません(でした)?|[Кк]оманда не найдена', put: 'command not found'}
  - {find: '(找不到|невозможно найти) -l', put: 'cannot find -l'}
  - {find: '对''([^'']*)''未定义的引用', put: 'undefined reference to `\1'''}
  - {find: '没有规则可以?(创建|制作)目标"([^"]*)"。 ?停止。', put: 'No rule to make target ''\2''.  Stop.'}
  - {find: '没有规则可以?(创建|制作)目标"([^"]*)"，? ?由"([^"]*)" ?需求。 ?停止。', put: 'No rule to make target ''\2'', needed by ''\3''.  Stop.'}
  - {find: '没有指明目标并且找不到 makefile', put: 'No targets specified and no makefile found'}
  - {find: '不是(''[^'']*'')的成员', put: ' is not a member of \1'}
  - {find: '没有名为(''[^'']*'')的成员', put: ' has no member named \1'}
  - {find: '不是一个类型名', put: ' does not name a type'}
  - {find: '在此作用域中尚未声明', put: ' was not declared in this scope'}
  - {find: '无法解析的外部符号', put: 'unresolved external symbol'}
  - {find: '&lt;', put: '<'}
  - {find: '&gt;', put: '>'}
  - {find: '&amp;', put: '&'}

# MSBuild, translations and editors respell messages. These apply to lines that hold one of the signs.
signs-of-message: ['rror\b', fatal, '" is ', '" has no', 'not a template', ': No such', gefunden, Fehler, erreur, trouv, 'No existe', encontr, 'but nvcc', 'h not found', 'sin definir', 'finie vers', Verweis, 'reference to [\w«]', 'GNU version', 'gpu architecture \w', 'open include', 'no such file', 'referenced from', 'could not determine']
rewrites:
  - {find: ' \[[A-Z]:\\[^\]]*proj\]$', put: ''}
  # Markdown takes a name between double underscores for bold text.
  - {find: '\*\*(CUDA\w+|GNUC\w*|device|host|global|shared|constant|restrict|forceinline)\*\*', put: '__\1__'}
  - {find: '(\*\*|`+)\s*$', put: ''}
  # Visual Studio's list of errors, which has columns, or only the message.
  - {find: '^\s*Error( \(active\))?\s+((C|LNK)\d+)\s+', put: 'error \2: '}
  - {find: '^\W*(Error( \(active\))?\s+(E\d+\s+)?)?(identifier "|(class|namespace) ".*" has no|texture is not a)', put: 'error: \4'}
  - {find: '\b(Nvcc|NVCC|nvcc) ?:? fatal( error)? *:', put: 'nvcc fatal:'}
  - {find: '(\.(h|hpp|cuh)): no such file', put: '\1: No such file'}
  - {find: '^\s*([\w/+-]+\.(h|hpp|cuh): No such file)', put: 'error: \1'}
  - {find: ': fatal error ([\w/]+\.\w+:)', put: ': fatal error: \1'}
  - {find: '(schwerwiegender Fehler|erreur fatale|error fatal) ?:', put: 'fatal error:'}
  - {find: ': (Fehler|erreur) ?:', put: ': error:'}
  - {find: 'Datei oder Verzeichnis nicht gefunden|Aucun fichier ou dossier de ce (type|nom)|No existe el (archivo|fichero) o el directorio', put: 'No such file or directory'}
  - {find: ' ?: ((Kommando|Befehl) nicht gefunden|[Cc]ommande introuvable|(orden|[Cc]omando) n\S+ encontrad.|[Nn]o se encontró (la orden|el programa))', put: ': command not found'}
  - {find: '(no se puede encontrar|ne peut (pas )?trouver) -l', put: 'cannot find -l'}
  - {find: ': (-l\S+) kann nicht gefunden werden', put: ': cannot find \1'}
  # A message that was quoted without its start, or without its quotation marks.
  - {find: '(undefined reference to) ([\w:]+(\(.*\))?)$', put: '\1 `\2'''}
  - {find: '^\W*(unsupported GNU version!)', put: '#error -- \1'}
  - {find: '(Unsupported gpu architecture) (\w+_\w+)$', put: '\1 ''\2'''}
  - {find: '^\W*(Cannot open include file)', put: 'error C1083: \1'}
  - {find: '^\s*"(CMake Error)', put: '\1'}
  # Go's word for a name that the C headers lack.
  - {find: ': could not determine (kind of name for|what) C\.(\w+).*', put: ': error: ''\2'' undeclared'}
  # The linker of macOS.
  - {find: '^\s*"_?([^"]+)", referenced from:', put: 'undefined reference to `\1'''}
  - {find: '(referencia a .(\S+). sin definir)', put: 'undefined reference to `\2'''}
  - {find: '(référence indéfinie vers «|Nicht definierter Verweis auf [»`]) ?([^ »«'']+) ?[»«'']', put: 'undefined reference to `\2'''}
  - {find: '(undefined reference to|référence indéfinie vers) « ?(.*?) ?»', put: 'undefined reference to `\2'''}
  - {find: '^\s*([\w/+-]+\.(h|hpp|cuh)) not found$', put: 'error: \1: No such file or directory'}
  # No mere warning: the package cannot be built without it.
  - {find: '^.*UserWarning: (\S+ was requested, but nvcc)', put: '\1'}
  - {find: '(\): (fatal |catastrophic )?error)( #\d+(-D)?| G\w+)? ?:', put: '\1:'}
  - {find: '\b(nvcc|ptxas|nvlink) (fatal|error) *: *', put: '\1 \2   : '}
  - {find: ': unknown option ', put: ': Unknown option '}
  - {find: 'C1083\W[^''"]*[''"]([^''"]+\.(h|hh|hpp|cuh))[''"]([^P]*$|: No such.*)', put: 'C1083: Cannot open include file: ''\1'': No such file or directory'}
  - {find: '(?i:error) ?: *["`]([\w/.+-]+)["`] ?: No such file', put: 'error: \1: No such file'}
  - {find: '^\W*Error\W+(''[\w.+]+'' died)', put: 'nvcc error   : \1'}
  - {find: '^\W*(fatal )?error +: ', put: '\1error: '}
  - {find: 'C1083\W[^:]*: *''([^'']+)''[^:]*: ', put: 'C1083: Cannot open include file: ''\1'': '}
  - {find: 'C1083\W[^:]*: *"([^"]+)": ', put: 'C1083: Cannot open include file: ''\1'': '}
  - {find: 'could not open source file', put: 'cannot open source file'}
  - {find: '(error C2065): *"(\w+)": .*', put: '\1: ''\2'': undeclared identifier'}
  - {find: '(error C3861): *"(\w+)": .*', put: '\1: ''\2'': identifier not found'}
  - {find: '(error C2039): *"(\w+)": [^"]*"([\w:]+)".*', put: '\1: ''\2'': is not a member of ''\3'''}
  - {find: '(error LNK1(104|181)): [^"]*"([^"]+)"', put: '\1: cannot open file ''\3'''}
  - {find: 'error: cannot open source file "([\w/.+-]+)"$', put: 'error: \1: No such file or directory'}
  - {find: ': unsupported gpu arch', put: ': Unsupported gpu arch'}
  - {find: '(: (fatal |catastrophic )?error( [A-Z]+\d+)?):  +', put: '\1: '}

# A line of source, as GCC and Clang quote it. It belongs to the message above it, and tells nothing by itself.
quoted-source: '\d+ \|( |$)'

# Lines that never report a failure: warnings, quoted source, echoed commands, and nvmend's own.
ignored:
  - '^(\S+|.*[(:]\d+\)?): (note|remark)\b'
  # The linker's warning about a library is all that it says of why symbols are missing.
  - '^(\S+|.*[(:]\d+(,\d+)?\)?): warning\b($|[^:]|: ?($|[^l ]|l[^i]|li[^b]))'
  - '^\d+ \|'
  - '^(\+ |\[[\w /-]+\] |Step \d+/\d+ : )?(echo|RUN) '
  - '^(which: no |configure: WARNING)'
  - '^nvmend:( [^e]| e[^r]|$)'
  - '^:? ?W (tensorflow|external/\w+)/'
  # The lines around the failing one in a notebook's traceback.
  - '^\d+ +(raise|assert|if|elif|except|warnings\.warn)\b'

# What follows a line as wide as the terminal is the rest of it, unless it starts like one of these.
line-starts:
  - '^\S*make(\[\d+\])?: |^\[ *\d+(%|/\d+)\] |^(FAILED: |ninja: |nvmend: |In file included from |CMake (Error|Warning)|Traceback )'
  - '^(nvcc|ptxas|nvlink) (fatal|error|warning|info)|^compilation terminated|^collect2: |^\d+ errors? (detected|generated)'
  - '^ *\d+ \| |^ +\| |^ +File "|^-- [A-Z]|^#\d+ \d|^\d{4}-\d\d-\d\dT|^(/usr/bin/ld|error|\w+Error): '
message-start: '^[^\s(:]+(\(\d+\)|:\d+(:\d+)?): (fatal |catastrophic )?(error|warning|note)'

# Lines that report an error, the most telling kind first.
errors:
  - >-
    (\d\)? ?|^\S+\.(\w+|\w+:\d+)|^\S*(cc|\+\+|cc1\w*|clang|ld|lld)[-\d.]* ?): (fatal |catastrophic )?error\b|^(nvcc|ptxas|nvlink) .*(fatal|error) *:|undefined reference|multiple definition of|\bld: cannot |cannot find -l|^CMake Error|error LNK\d+
  - '^[\w.]*(Error|Exception)\b|: (No such file or directory|([Cc]ommand )?not found)$|is not recognized as an internal|\*\*\* (No rule|missing|[^\[])|No rule to make target|^error\[E\d+\]|panicked at|^\S+: (fatal )?error\b'
  - '(?i:\berror\b|\bfatal\b)|^FAILED|^[\w.]*Error\b'
# Lines that only say that a step has failed. They are of the last kind, whatever they look like.
wrappers:
  - '^CMake Error at \S*_generated_\S+\.cmake|^Error generating( file)?$|^collect2: |error (MSB3721|MSB6006|MSB8066|U1077)'
  - '^(subprocess\.)?CalledProcessError|^RuntimeError: Error compiling objects|^[\w.]*(Compile|Link|DistutilsExec)Error: command'
# The file that such a line is about.
places:
  - '^(?P<file>([A-Za-z]:)?[^:]*?[^\s:])(\(\d+(,\d+)?\) ?|:\d+(:\d+)?): '
  - '^CMake Error (at|in) (?P<file>([A-Za-z]:)?[^:]+):'
  - '(?P<file>[^\s:]+):(\(\.\w|\d+: undefined)'
# A compiler's or a linker's command, as a build tool echoes it.
command: >-
  ^(\[\d+/\d+\] |\+ |running: |libtool: \w+: |: && |cd \S+ && |\w+=\S* |\S*ccache )*(?P<command>("[^"]*[/\\]|"?([^\s:]*|[A-Z]:[^:]*)[/\\]|")?([\w.]+-)*(nvcc|gcc|g\+\+|c\+\+|cc|clang(\+\+)?|mpic(c|xx|\+\+)|nvc\+\+|cl)(-[\d.]+)?(\.exe)?"? +("?[-/]|\S+\.\w+\b).*)
# A build tool's word that a step has failed. `next_step` comes before the step's errors.
verdicts:
  - '\*\*\* \[(\S+:\d+: )?(?P<step>[^\]]+)\] '
  - '^FAILED: (\[code=\d+\] )?(?P<next_step>\S+)'
  - '[Cc]ommand ["\x27](?P<failed>.+)["\x27] (failed|returned non-zero|exited with)'
  - 'failed to run custom build command for `(?P<next_step>[^`]+)`'
# What failed before one of these did not stop the build.
fresh-start: '^-- Build files have been written|^config\.status: creating|Error \d+ \(ignored\)$'

# An error of a compiler at a line of a source.
in-source: '^([A-Za-z]:)?[^:]*\.\w+(\(\d+(,\d+)?\) ?|:\d+(:\d+)?): (fatal |catastrophic )?error\b'

# Lines that are the cause only if nothing else in the log has failed.
weak:
  - '^-- Could (NOT|not) find'
  - 'UserWarning:($|[^ ]| [^E])'  # Not the one that starts with "Error".

# Lines that read like errors, and did not stop the build. A rule's conditions still see them.
passed:
  # In a log that has failed, a warning is no cause. Nor is the text under CMake's, which ends at the next step.
  warning:
    - '^(\[?WARN(ING)?\b|Warning: |[IW]\d{4} \d)|^\S+ \w+Warning: ($|[^E])'
    - 'is not compatible with the current PyTorch installation|not found, (skipping|disabling|falling back)'
  warning-start: '^CMake (Deprecation )?Warning\b'
  # A line that is no part of the messages of a compiler or of a warning.
  step-end:
    - '^(-- |CMake Error|Call Stack|This warning is for|\[ *\d+(%|/\d+)\] |FAILED: |ninja: |Traceback |\S*make(\[\d+\])?: )'
    - '^(nvcc fatal|nvmend: cause)'
  # If an error in a source comes after one of these, what failed before was a test of the configure step.
  configure-end: '^-- Build files have been written|^config\.status: creating'
  # A script that only warns when a link has failed was testing for a library.
  link-end: '^collect2: '
  script-warning: '^\[?WARN(ING)?\b'
  # nvmend's own: a mend, the end of a call's errors that it got past, and the start of a build tool's next attempt.
  note: '^nvmend: (mended|got past) .* \[(?P<rule>[\w-]+)\]'
  got-past: '^nvmend: with that, the build stops here'
  restart: '^nvmend: attempt \d'

# What a log tells of its machine. For each slot, the first pattern that matches anywhere wins. The last lines that match
# success and failure tell how the log ends.
facts:
  - {slot: toolkit, match: 'Cuda compilation tools, release (?P<v>\d+\.\d+)', value: '{v}'}
  - {slot: toolkit, match: 'CUDA compiler identification is NVIDIA (?P<v>\d+\.\d+)', value: '{v}'}
  - {slot: toolkit, match: '[Ff]ound CUDA(Toolkit)?: .*version "(?P<v>\d+\.\d+)', value: '{v}'}
  - {slot: toolkit, match: '-D__CUDACC_VER_MAJOR__=(?P<a>\d+) -D__CUDACC_VER_MINOR__=(?P<b>\d+)', value: '{a}.{b}'}
  - {slot: toolkit, match: '(?i)[/\\]cuda[-/\\]v?(?P<v>\d\d?\.\d)(\.\d+)?[/\\](bin|include|targets)', value: '{v}'}
  - {slot: toolkit_from, match: '(conda|mamba|miniforge)[^ :]*/bin/nvcc', value: conda}
  - {slot: toolkit_from, match: '-packages/nvidia/[^ :]*/bin/nvcc', value: pip}
  - {slot: toolkit_from, match: '/usr/bin/nvcc|/usr/include/(cuda_runtime|crt/)|/nvidia-cuda-toolkit/', value: system}
  - {slot: host, match: 'CXX compiler identification is GNU (?P<v>\d+\.\d+)', value: 'GCC {v}'}
  - {slot: host, match: '/include/c\+\+/(?P<v>\d+)', value: 'GCC {v}'}
  - {slot: host, match: '/lib/gcc/[\w-]+/(?P<v>\d+)', value: 'GCC {v}'}
  - {slot: driver, match: 'Driver Version: [\d.]+ +CUDA Version: (?P<v>\d+\.\d+)', value: '{v}'}
  - {slot: jetpack, match: 'aarch64-linux-gnu/tegra|/targets/aarch64-linux|nv_tegra_release|\bl4t-|-tegra\b|\bJet(son|Pack)\b', value: JetPack}
  - {slot: system, match: '\b[C-F]:[\\/](Program Files|Users)|\b(cl|nvcc)\.exe', value: windows}
  - {slot: system, match: '/(lib|include)/(gcc/)?(x86_64|aarch64)-linux-gnu/|\bapt-get |\((Ubuntu|Debian) ', value: apt}
  - {slot: system, match: '-redhat-linux|/opt/rh/|\(Red Hat |\b(dnf|yum) install', value: dnf}
  - {slot: system, match: '\b(makepkg|pacman)\b|/\.cache/(yay|paru)/', value: pacman}
  - slot: success
    match: '^(nvmend: built\b|Successfully (installed|built)|\[100%\] Built target|Build succeeded|Finished .* target|naming to |-- Build files have been written|-- Configuring done)'
    value: ''
  - {slot: failure, match: '\*\*\* |^FAILED|(?i:\berror\b ?[:!]|\bfatal\b|build (stopped|failed))|CMake (Error|Generate step failed)|^-- Configuring incomplete|Error:', value: ''}
