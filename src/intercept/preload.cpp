// Preloaded into every process under `nvmend run`. A process that turns out to be nvcc or gcc becomes nvmend before
// its main starts, so it does not matter how it was started, or by whom.

#include <sys/auxv.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "intercept/protocol.h"

namespace nvmend {
namespace {

bool equals(const char* text, const char* other) { return std::strcmp(text, other) == 0; }

bool ends_with(const char* text, size_t length, const char* end) {
  const size_t end_length = std::strlen(end);
  return length >= end_length && std::strncmp(text + length - end_length, end, end_length) == 0;
}

const char* file_name(const char* path) {
  const char* slash = std::strrchr(path, '/');
  return slash == nullptr ? path : slash + 1;
}

/// The path that was executed. For a script, that is the script and not its interpreter.
const char* executed_path() {
  return reinterpret_cast<const char*>(getauxval(AT_EXECFN));  // NOLINT(performance-no-int-to-ptr)
}

/// Also `g++-12` and `x86_64-linux-gnu-gcc`.
bool is_gcc(const char* name) {
  size_t length = std::strlen(name);
  while (length > 0 && std::strchr("0123456789.-", name[length - 1]) != nullptr) {
    --length;
  }
  const char* const kinds[] = {"gcc", "g++", "cc", "c++"};
  for (const char* kind : kinds) {
    if (ends_with(name, length, kind)) {
      const size_t start = length - std::strlen(kind);
      return start == 0 || ends_with(name, start, "-gnu-") || ends_with(name, start, "-linux-");
    }
  }
  return false;
}

/// Such a compile is too quick to bear a wrapper, so it is looked at only once it has failed.
bool is_plain_c_compile(char** arguments) {
  bool compiles = false;
  bool has_c_source = false;
  for (; *arguments != nullptr; ++arguments) {
    if (strcasestr(*arguments, "cuda") != nullptr || equals(*arguments, "-") || equals(*arguments, "-E")) {
      return false;
    }
    compiles |= equals(*arguments, "-c");
    has_c_source |= ends_with(*arguments, std::strlen(*arguments), ".c");
  }
  return compiles && has_c_source;
}

/// The kernel puts a script's interpreter, and its option, before the script's path.
char** arguments_of(int count, char** words) {
  for (int at = 1; at < count && at <= 2; ++at) {
    if (equals(words[at], executed_path())) {
      return words + at + 1;
    }
  }
  return words + 1;
}

/// Returns if nvmend is gone, and the program then runs as it would without us.
void become_nvmend(const char* command, char** arguments) {
  const char* program = std::getenv(intercept_program_variable);
  size_t count = 0;
  while (arguments[count] != nullptr) {
    ++count;
  }
  auto** words = static_cast<const char**>(std::calloc(count + 4, sizeof(char*)));
  if (program != nullptr && words != nullptr) {
    words[0] = "nvmend";
    words[1] = command;
    words[2] = executed_path();
    std::memcpy(static_cast<void*>(words + 3), static_cast<void*>(arguments), count * sizeof(char*));
    execv(program, const_cast<char**>(words));
  }
  std::free(static_cast<void*>(words));
}

void after_gcc(int status, void* arguments) {
  // Other statuses mean that gcc crashed, or that one of its steps was killed.
  if (status == 1) {
    std::fflush(nullptr);
    become_nvmend(failed_gcc, static_cast<char**>(arguments));
  }
}

void watch_gcc(char** arguments) {
  // Its steps, cc1 and as, need not load us.
  const char* preloads = std::getenv("LD_PRELOAD");
  if (preloads != nullptr && std::strpbrk(preloads, ": ") == nullptr) {
    unsetenv("LD_PRELOAD");
  }
  on_exit(after_gcc, static_cast<void*>(arguments));
}

[[gnu::constructor]] void intercept(int count, char** words) {
  if (count < 1 || executed_path() == nullptr) {
    return;
  }
  const char* name = file_name(executed_path());
  char** arguments = arguments_of(count, words);
  const char* first = *arguments != nullptr ? *arguments : "";
  if (std::strncmp(first, internal_prefix, std::strlen(internal_prefix)) == 0) {
    return;
  }
  if (equals(name, "nvcc")) {
    become_nvmend(intercepted_nvcc, arguments);
  } else if ((equals(name, "ccache") || equals(name, "sccache")) && equals(file_name(first), "nvcc")) {
    become_nvmend(intercepted_cache, arguments);
  } else if (is_gcc(name) && arguments == words + 1 && is_plain_c_compile(arguments)) {
    watch_gcc(arguments);
  } else if (is_gcc(name)) {
    become_nvmend(intercepted_gcc, arguments);
  }
}

}  // namespace
}  // namespace nvmend
