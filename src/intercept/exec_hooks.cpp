// The part of the preloaded library that acts before a program is started. It deals with what never loads the library:
// a compiler that does not exist, a compiler cache that is linked statically, and a tool whose environment was cleared.
//
// These functions may run between vfork and exec, so they allocate only on the stack.
#include <alloca.h>
#include <dlfcn.h>
#include <spawn.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>

#include "intercept/missing_nvcc.h"
#include "intercept/programs.h"
#include "intercept/protocol.h"

namespace nvmend::intercept {
namespace {

using List = char* const*;
using Exec = int(const char*, List, List);
using Spawn = int(pid_t*, const char*, const posix_spawn_file_actions_t*, const posix_spawnattr_t*, List, List);

constexpr size_t most_own_variables = 48;

/// What was so when the process started.
struct Start {
  Exec* execve;
  Exec* execvpe;
  Spawn* posix_spawn;
  Spawn* posix_spawnp;
  const char* nvmend;
  const char* library;  ///< The path of this one.
  bool supplies_nvcc;
  bool answers_for_nvcc;
  const char* folders_of_missing_gcc;
  char* own_variables[most_own_variables];
  size_t own_count;
};

Start start;
const char* compiler_that_make_asked_for = nullptr;

template <class Function>
Function* next(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

// Before the other constructor, which may call exec.
[[gnu::constructor(101)]] void remember_start() {
  start = {next<Exec>("execve"), next<Exec>("execvpe"), next<Spawn>("posix_spawn"), next<Spawn>("posix_spawnp")};
  start.nvmend = std::getenv(intercept_program_variable);
  Dl_info loaded{};
  start.library = dladdr(&start, &loaded) != 0 ? loaded.dli_fname : "";
  start.supplies_nvcc = start.nvmend != nullptr && std::getenv(missing_nvcc_variable) != nullptr;
  start.answers_for_nvcc = std::getenv(asked_nvcc_variable) != nullptr;
  start.folders_of_missing_gcc = start.nvmend != nullptr ? std::getenv(missing_gcc_variable) : nullptr;
  for (List entry = environ; entry != nullptr && *entry != nullptr && start.own_count < most_own_variables; ++entry) {
    if (starts_with(*entry, "NVMEND_")) {
      start.own_variables[start.own_count++] = *entry;
    }
  }
}

const Start& started() {
  if (start.execve == nullptr) {
    remember_start();
  }
  return start;
}

size_t length_of(List list) {
  size_t length = 0;
  while (list != nullptr && list[length] != nullptr) {
    ++length;
  }
  return length;
}

const char* entry_named(List environment, const char* name_and_sign) {
  for (; environment != nullptr && *environment != nullptr; ++environment) {
    if (starts_with(*environment, name_and_sign)) {
      return *environment;
    }
  }
  return nullptr;
}

bool is_missing_nvcc(const char* path) { return start.supplies_nvcc && leads_to_no_nvcc(path); }

bool is_listed(const char* list, const char* text, size_t length) {
  for (const char* entry = list; *entry != '\0'; entry += std::strspn(entry, ":")) {
    const size_t entry_length = std::strcspn(entry, ":");
    if (entry_length == length && std::strncmp(entry, text, length) == 0) {
      return true;
    }
    entry += entry_length;
  }
  return false;
}

/// A search of PATH may end here too early. nvmend then searches again.
bool is_missing_gcc(const char* path) {
  const char* name = file_name(path);
  // The gcc of any other folder may be one for another processor.
  if (start.folders_of_missing_gcc == nullptr || !is_listed(start.folders_of_missing_gcc, path, name - path)) {
    return false;
  }
  return (starts_with(name, "gcc") || starts_with(name, "g++")) && is_host_compiler(name) && !truly_allows(path, F_OK);
}

/// What a test for a file is to look at. Once a build has failed for want of an nvcc, that one seems to be there.
const char* path_to_test(const char* path) {
  return start.answers_for_nvcc && path != nullptr && is_missing_nvcc(path) ? start.nvmend : path;
}

/// A question such as `--version` may be how a build finds out that it must do without CUDA.
bool has_input(List words) {
  for (size_t at = 1; at < length_of(words); ++at) {
    for (const char* extension : {".cu", ".cpp", ".cc", ".cxx", ".c", ".o", ".a", ".so", ".ptx", ".cuh"}) {
      if (ends_with(words[at], extension)) {
        return true;
      }
    }
  }
  return false;
}

bool looks_like_build_work(List words) {
  for (size_t at = 0; at < length_of(words) && at < 4; ++at) {
    for (const char* sign : {"nvcc", "gcc", "g++", "c++", "clang", "make", "ninja", "build", "setup.py"}) {
      if (std::strstr(words[at], sign) != nullptr) {
        return true;
      }
    }
  }
  return false;
}

/// The command that nvmend is to be given in place of this one, if any.
const char* command_for(const char* path, List words, List environment) {
  if (start.nvmend == nullptr || length_of(words) < 2) {
    return nullptr;
  }
  const char* command = nullptr;
  if (is_cached_compile(file_name(path), words[1]) && (path == file_name(path) || access(path, X_OK) == 0)) {
    command = intercepted_cache;
  } else if (is_missing_nvcc(path) && (start.answers_for_nvcc || has_input(words))) {
    command = missing_nvcc;
  } else if (is_missing_gcc(path)) {
    command = missing_gcc;
  }
  // nvmend takes the library out for the real tools.
  const char* preloads = command != nullptr ? entry_named(environment, "LD_PRELOAD=") : nullptr;
  return preloads != nullptr && std::strstr(preloads, intercept_library_name) != nullptr ? command : nullptr;
}

/// Fills `whole` with the environment, nvmend's variables and `preloads`. No name may stand twice: the loader would
/// read the last, and a program the first.
void restore_own_variables(List environment, char* preloads, char** whole) {
  char** end = whole;
  for (size_t at = 0; at < length_of(environment); ++at) {
    if (!starts_with(environment[at], "LD_PRELOAD=")) {
      *end++ = environment[at];
    }
  }
  for (size_t at = 0; at < start.own_count; ++at) {
    char* own = start.own_variables[at];
    const auto has_that_name = [&](const char* entry) {
      return std::strncmp(entry, own, std::strcspn(own, "=") + 1) == 0;
    };
    if (std::none_of(whole, end, has_that_name)) {
      *end++ = own;
    }
  }
  *end++ = preloads;
  *end = nullptr;
}

/// `run` starts the program with the path, words and environment that it is given.
template <class Run>
int start_program(const char* path, List words, List environment, const Run& run) {
  const size_t variable_count = length_of(environment);
  const bool was_cleared = entry_named(environment, "NVMEND_SESSION=") == nullptr;
  if (started().own_count > 0 && was_cleared && looks_like_build_work(words)) {
    const char* theirs = entry_named(environment, "LD_PRELOAD=");
    const size_t size =
        (theirs != nullptr ? std::strlen(theirs) : 0) + std::strlen(start.library) + sizeof "LD_PRELOAD=";
    auto* preloads = static_cast<char*>(alloca(size));
    std::snprintf(preloads, size, "%s%s%s", theirs != nullptr ? theirs : "LD_PRELOAD=", theirs != nullptr ? ":" : "",
                  start.library);
    auto** whole = static_cast<char**>(alloca((variable_count + start.own_count + 2) * sizeof(char*)));
    restore_own_variables(environment, preloads, whole);
    environment = whole;
  }

  const char* command = command_for(path, words, environment);
  if (command == nullptr) {
    return run(path, words, environment);
  }
  const size_t count = length_of(words);
  auto** diverted = static_cast<const char**>(alloca((count + 3) * sizeof(char*)));
  diverted[0] = "nvmend";
  diverted[1] = command;
  diverted[2] = path;
  std::memcpy(static_cast<void*>(diverted + 3), static_cast<const void*>(words + 1), count * sizeof(char*));
  return run(start.nvmend, const_cast<List>(diverted), environment);
}

int spawn_program(Spawn* spawn, pid_t* child, const char* path, const posix_spawn_file_actions_t* actions,
                  const posix_spawnattr_t* attributes, List words, List environment) {
  return start_program(path, words, environment, [&](const char* program, List all_words, List variables) {
    return spawn(child, program, actions, attributes, all_words, variables);
  });
}

}  // namespace
}  // namespace nvmend::intercept

using namespace nvmend::intercept;

// The names after `asm` are what other programs call. The C library declares them with its own attributes.
#define NVMEND_HOOK(name, parameters, call)           \
  extern "C" int nvmend_##name parameters asm(#name); \
  int nvmend_##name parameters { return call; }
#define NVMEND_SPAWN_HOOK(name)                                                            \
  NVMEND_HOOK(name,                                                                        \
              (pid_t * child, const char* path, const posix_spawn_file_actions_t* actions, \
               const posix_spawnattr_t* attributes, List words, List environment),         \
              spawn_program(started().name, child, path, actions, attributes, words, environment))

NVMEND_HOOK(execve, (const char* path, List words, List variables),
            start_program(path, words, variables, started().execve))
NVMEND_HOOK(execv, (const char* path, List words), start_program(path, words, environ, started().execve))
NVMEND_HOOK(execvpe, (const char* path, List words, List variables),
            start_program(path, words, variables, started().execvpe))
NVMEND_HOOK(execvp, (const char* path, List words), start_program(path, words, environ, started().execvpe))
NVMEND_SPAWN_HOOK(posix_spawn)
NVMEND_SPAWN_HOOK(posix_spawnp)

// From 4.3 on, make asks these two about a program, and does not try to start one that is missing.
extern "C" int nvmend_eaccess(const char* path, int mode) asm("eaccess");
int nvmend_eaccess(const char* path, int mode) {
  if (is_one_of(program_invocation_short_name, {"make", "gmake"}) && (is_missing_nvcc(path) || is_missing_gcc(path))) {
    compiler_that_make_asked_for = path;
    return 0;
  }
  return next<int(const char*, int)>("eaccess")(path_to_test(path), mode);
}

extern "C" int nvmend_faccessat(int folder, const char* path, int mode, int flags) asm("faccessat");
int nvmend_faccessat(int folder, const char* path, int mode, int flags) {
  static int (*real_faccessat)(int, const char*, int, int) = nullptr;
  if (real_faccessat == nullptr) {
    real_faccessat = next<int(int, const char*, int, int)>("faccessat");
  }
  return real_faccessat(folder, path_to_test(path), mode, flags);
}

extern "C" int nvmend_stat64(const char* path, void* status) asm("stat64");
int nvmend_stat64(const char* path, void* status) {
  static int (*real_stat64)(const char*, void*) = nullptr;
  if (real_stat64 == nullptr) {
    real_stat64 = next<int(const char*, void*)>("stat64");
  }
  return real_stat64(path_to_test(path), status);
}

extern "C" int nvmend_stat(const char* path, void* status) asm("stat");
int nvmend_stat(const char* path, void* status) {
  // No guard for its first use: one thread must not see it half set, and any would set it to the same.
  static int (*real_stat)(const char*, void*) = nullptr;
  if (real_stat == nullptr) {
    real_stat = next<int(const char*, void*)>("stat");
  }
  if (compiler_that_make_asked_for != nullptr) {
    path = path == compiler_that_make_asked_for ? start.nvmend : path;
    compiler_that_make_asked_for = nullptr;
  }
  return real_stat(path_to_test(path), status);
}
