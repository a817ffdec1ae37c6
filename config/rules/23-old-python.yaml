- area: A setup.py for an older Python
  background: >-
    Python 3.10 to 3.14 removed names that build scripts often use, mostly to read the package's version. nvmend gives
    them back while the build runs, and the installed package gets none. setuptools has grown stricter too.

- table: python-removed-names
  rows:
    - names: >
        collections.Callable collections.Iterable collections.Iterator collections.Mapping collections.MutableMapping
        collections.Sequence collections.MutableSequence collections.Set collections.MutableSet collections.Hashable
      part: collections
      gone-in: '3.10'
      successor: the class in collections.abc
    - {names: configparser.SafeConfigParser, part: configparser, gone-in: '3.12', successor: ConfigParser}
    - {names: ConfigParser.readfp RawConfigParser.readfp, part: configparser, gone-in: '3.12', successor: read_file}
    - {names: Constant.s, part: ast, gone-in: '3.14', successor: its attribute value}

- id: python-name-removed
  tool: build
  in-logs:
    when: {lookup: {python-removed-names: '{owner}.{name}'}, not-message: "'Constant'"}
  match:
    - "AttributeError: (module )?'(?P<owner>\\w+)'( object)? has no attribute '(?P<name>\\w+)'"
    - "ImportError: cannot import name '(?P<name>\\w+)' from '(?P<owner>\\w+)'"
  when: {lookup: {python-removed-names: '{owner}.{name}'}}
  cause: it uses {owner}.{name}, which Python {gone_in} removed
  remedy: [{repair-in-python: 'restore-{part}'}]
  grade: safe
  changed: gave the build the old names of {part}
  cure: use {successor}, or a Python older than {gone_in}
  examples:
    - {log: &no-parser "AttributeError: module 'configparser' has no attribute 'SafeConfigParser'", says: '3.12'}
    - {tool: python, args: [setup.py, install], output: *no-parser, changes: old names of configparser}
    - {log: "AttributeError: module 'collections' has no attribute 'Maping'", silent: true}

# Other libraries have a class Constant too.
- id: python-constant-changed
  tool: log
  mended-by-run: true
  match: "AttributeError: 'Constant' object has no attribute 's'"
  when:
    - also-says: '(?i)(python|\bcp)-? ?3\.?(1[4-9]|[2-9]\d)\b'
    - also-says: '\bast\.|File "([^"]*setup\.py|<string>)"'
  cause: unless Constant is another library's class, it uses the attribute s of ast.Constant, which Python 3.14 removed
  cure: use its attribute value, or a Python older than 3.14
  examples:
    - log: |
        File "/env/lib/python3.14/site-packages/setuptools/build_meta.py", line 317, in run_setup
        File "<string>", line 9, in read_version
        AttributeError: 'Constant' object has no attribute 's'
      says: ast.Constant
    - log: |
        File "/env/lib/python3.11/site-packages/setuptools/build_meta.py", line 317, in run_setup
        File "<string>", line 9, in read_version
        AttributeError: 'Constant' object has no attribute 's'
      silent: true
    - log: |
        File "/env/lib/python3.14/site-packages/algebra/terms.py", line 40, in simplify
        AttributeError: 'Constant' object has no attribute 's'
      silent: true

- id: python-imp-removed
  tool: build
  in-logs: true
  match: "No module named 'imp'"
  cause: it imports imp, which Python 3.12 removed
  remedy: [{repair-in-python: restore-imp}]
  # A script that catches every error would take a missing function for a missing package.
  only-when: {not-setup-text: '\bimp\.([^l\s]|load_[^s]|lock)|from imp import|import imp as'}
  grade: likely
  assumes: the build needs only its load_source
  changed: supplied imp.load_source to the build
  cure: use importlib, or Python 3.11 or older
  examples:
    - {log: &no-imp "ModuleNotFoundError: No module named 'imp'", says: importlib}
    - {tool: python, args: [setup.py, install], output: *no-imp, changes: load_source}

- id: python-locals-not-shared
  tool: build
  match: "KeyError: '(?P<name>\\w+)'"
  when: [{setup-text: '\bexec\('}, {setup-text: '\blocals\(\)\['}]
  tentative: true
  cause: setup.py looks in locals() for the {name} that exec() has set, which fails in a function since Python 3.13
  remedy: [{repair-in-python: restore-locals}]
  grade: safe
  changed: let exec() and locals() in setup.py share their variables, as they used to
  cure: give exec() a dictionary and read {name} from that, or use Python 3.12 or older
  in-logs:
    match: "KeyError: '(?P<name>__version__|version_info)'"
    when: {also-says: 'line \d+, in \w*version\w*|locals\(\)\['}
    cause: setup.py probably looks in locals() for the {name} that exec() has set, which fails in a function since Python 3.13
  examples:
    - {log: "  File \"<string>\", line 9, in get_version\nKeyError: '__version__'", says: '3.13'}
    - tool: python
      args: [setup.py, install]
      files: {setup.py: "def read():\n    exec(text)\n    return locals()['release']"}
      output: &no-key "KeyError: 'release'"
      changes: share their variables
    - {tool: python, args: [setup.py, install], files: {setup.py: "{}['release']"}, output: *no-key, silent: true}

- id: setup-version-invalid
  tool: build
  in-logs: true
  match: "InvalidVersion: Invalid version: '(?P<version>[^']+)'"
  # The error may be about the version of another package.
  when: {also-says: '_normalize_version|safe_version'}
  cause: the package's version, "{version}", is not of the form that setuptools 66 and later demand; one that ends in + often lacks a hash from git
  remedy: [{repair-in-python: repair-version}]
  grade: likely
  assumes: nothing depends on how the installed package spells its version
  changed: turned what follows the version's number into a local label, as in 1.0+nightly
  cure: write a version such as 1.0 or 1.0+nightly, or install 'setuptools<66'
  examples:
    - log: &bad-version |
        File "/env/setuptools/dist.py", line 9, in _normalize_version
        packaging.version.InvalidVersion: Invalid version: '0.1.0+'
      says: setuptools<66
    - {tool: python, args: [setup.py, install], output: *bad-version, changes: local label}
    - {log: "packaging.version.InvalidVersion: Invalid version: 'x'", silent: true}

- id: setup-requirement-has-wildcard
  tool: build
  in-logs: true
  match:
    - "setup command: '(install_requires|extras_require)' must be .*\\.\\* suffix can only be used"
    - "setup command: 'python_requires' must be .*Invalid specifier: .*[<>]=? ?[\\d.]+\\.\\*"
  cause: a requirement has .* after < or >, as in >=3.5.*, which setuptools 67 and later refuse
  remedy: [{repair-in-python: repair-requirements}]
  grade: likely
  assumes: 'a bound such as >=3.5.* means >=3.5'
  changed: left out each such .*
  cure: leave out the .*
  examples:
    - log: &wildcard "error in a setup command: 'python_requires' must be a string containing valid version specifiers; Invalid specifier: '>=3.5.*'"
      says: leave out
    - {tool: python, args: [setup.py, install], output: *wildcard, changes: left out}

- id: setup-source-is-absolute
  tool: build
  in-logs: true
  match: 'setup script specifies an absolute path'
  cause: setup.py names a file by its absolute path, which setuptools refuses when it lists the package's data
  remedy: [{repair-in-python: repair-paths}]
  grade: safe
  changed: listed the project's files relative to setup.py
  cure: name the file relative to setup.py, and delete the old .egg-info folder
  examples:
    - {log: &absolute 'error: Error: setup script specifies an absolute path:', says: relative}
    - {tool: python, args: [setup.py, install], output: *absolute, changes: relative}

# No mend: an old project meant no packages, but a new one has forgotten to name them.
- id: setup-finds-several-packages
  tool: log
  match: 'Multiple top-level (?P<what>packages|modules) discovered in a flat-layout'
  cause: the project names no {what}, so setuptools 61 and later look for them, and there are several
  cure: give setup() a list, such as packages=["mine"] or py_modules=[], or install 'setuptools<61'
  examples:
    - {log: "error: Multiple top-level packages discovered in a flat-layout: ['src', 'data'].", says: py_modules}
