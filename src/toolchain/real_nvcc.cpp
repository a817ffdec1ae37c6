#include "toolchain/real_nvcc.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>

#include "base/error.h"
#include "os/descriptor.h"

namespace nvmend {
namespace {

// The scripts that nvmend is running as nvcc right now. One of them may lead back to nvmend.
constexpr std::string_view scripts_variable = "NVMEND_CALLED_SCRIPTS";
constexpr size_t most_nested_scripts = 8;

bool is_script(const Path& file) {
  const Descriptor opened(open(file.c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 4> start{};
  return opened && read(opened.number(), start.data(), start.size()) > 0 && start != std::array{'\177', 'E', 'L', 'F'};
}

RealNvcc search_path(const Settings& settings, const Words& running) {
  RealNvcc found;
  Path running_script;
  bool is_past_us = false;
  for (const Path& candidate : programs_on_path("nvcc", settings.environment.get("PATH"))) {
    if (is_nvmend(candidate)) {
      is_past_us = true;
    } else if (is_compiler_cache(candidate)) {
      // A cache ahead of us on PATH has had its turn.
      found.launcher = is_past_us ? std::optional(real_path(candidate)) : std::nullopt;
    } else if (has(running, startable_nvcc(candidate).string())) {
      running_script = candidate;
    } else {
      found.path = candidate;
      return found;
    }
  }
  // It need not be a loop: a program under `nvcc -run` may call nvcc.
  found.path = running_script;
  if (found.path.empty()) {
    throw Error(
        "found no real nvcc on PATH; add the CUDA toolkit's bin folder to PATH, or set NVMEND_NVCC to its nvcc");
  }
  return found;
}

Path named_nvcc(const Settings& settings) {
  std::string name = settings.nvcc;
  if (contains(name, "/") && is_folder(name)) {
    name = is_folder(Path(name) / "bin") ? Path(name) / "bin/nvcc" : Path(name) / "nvcc";
  }
  const auto program = find_program(name, settings.environment.get("PATH"));
  if (!program || is_nvmend(*program) || is_compiler_cache(*program)) {
    throw Error(concat("NVMEND_NVCC (the setting nvcc) is ", settings.nvcc, ", which is not ",
                       program ? "the real nvcc" : "a program", "; set it to the CUDA toolkit's bin/nvcc"));
  }
  return *program;
}

}  // namespace

RealNvcc find_real_nvcc(const Settings& settings) {
  Words running = split(settings.environment.get(scripts_variable), ":");
  const bool is_named =
      !settings.nvcc.empty() && settings.nvcc != "nvcc" && !has(running, startable_nvcc(named_nvcc(settings)).string());
  RealNvcc nvcc = is_named ? RealNvcc{named_nvcc(settings)} : search_path(settings, running);
  nvcc.path = startable_nvcc(nvcc.path);
  nvcc.environment = settings.environment;
  nvcc.is_nested = !running.empty();
  if (is_script(nvcc.path)) {
    if (running.size() >= most_nested_scripts) {
      throw Error(concat(nvcc.path.string(), " keeps calling nvmend; set NVMEND_NVCC to the CUDA toolkit's bin/nvcc"));
    }
    running.push_back(nvcc.path);
    nvcc.environment.set(scripts_variable, join(running, ":"));
  }
  return nvcc;
}

Path startable_nvcc(const Path& file) {
  std::error_code ignored;
  if (!std::filesystem::is_symlink(file, ignored) || file_exists(file.parent_path() / "nvcc.profile")) {
    return file;
  }
  // A program that is reached by many names, such as a version manager, must keep the one it was called by.
  const Path target = real_path(file);
  return target.filename().string().starts_with("nvcc") ? target : file;
}

bool is_nvmend(const Path& file) {
  std::error_code ignored;
  return std::filesystem::equivalent(file, "/proc/self/exe", ignored) ||
         (std::filesystem::is_symlink(file, ignored) && real_path(file).filename() == "nvmend");
}

bool is_compiler_cache(const Path& file) {
  std::error_code ignored;
  const Path name = std::filesystem::is_symlink(file, ignored) ? real_path(file).filename() : file.filename();
  return name == "ccache" || name == "sccache";
}

}  // namespace nvmend
