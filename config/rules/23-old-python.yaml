- area: A setup.py for an older Python
  background: >-
    Python 3.10 to 3.14 removed names that build scripts often use, mostly to read the package's version. nvmend gives
    them back while the build runs. The installed package gets nothing.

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
    - {names: Constant.s Constant.n, part: ast, gone-in: '3.14', successor: its attribute value}

- id: python-name-removed
  tool: build
  in-logs: true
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
