#include "toolchain/fit.h"

#include "command/tool.h"
#include "toolchain/linked_code.h"
#include "toolchain/places.h"
#include "toolchain/toolkit_fit.h"

namespace nvmend {
namespace {

bool makes_loadable_code(const Command& command) {
  const Phase phase = command.phase();
  return phase >= Phase::fatbin && (command.compiles_cuda() || phase == Phase::device_link ||
                                    (phase == Phase::link && !command.has(Option::no_device_link)));
}

bool is_for_another_machine(const Command& command) {
  const std::string compiler = Path(command.last_value(Option::host_compiler).value_or("")).filename();
  return command.has(Option::target_folder) ||
         (contains(compiler, "-linux-") && !compiler.starts_with(this_processor()));
}

/// The targets of a link matter only to relocatable code.
bool links_relocatable_code(const Command& command, Facts& facts) {
  return !with_relocatable_code(LinkedFiles::of(command, facts).direct, facts).empty();
}

/// The mend for that builds for the local GPUs too, and keeps the lockstep of those targets.
bool are_all_retired(const Images& images, const TargetSupport& support) {
  return run_in_lockstep(images) && virtual_targets_of(images).back().number < support.archs.front().number;
}

std::vector<FitProblem> check_targets(const Command& command, const Machine& machine, Facts& facts) {
  const TargetSupport& support = facts.toolkit().targets;
  const Targets targets = facts.targets_of(command);
  std::vector<FitProblem> problems;
  const bool wants_local = facts.settings().local_targets && !are_all_retired(targets.images(), support);
  if (wants_local && machine.gpus.back() >= support.archs.front().number) {
    const auto is_local = [&](const Image& image) {
      return image.kind == ImageKind::machine_code ? has(machine.gpus, image.arch.number) : false;
    };
    const auto is_served = [&](int gpu) { return runs_on(targets.images(), gpu, false); };
    if (!std::ranges::all_of(targets.images(), is_local) || !std::ranges::all_of(machine.gpus, is_served)) {
      problems.push_back({Event::local_targets});
    }
  }
  // Where nvcc sees no GPU it takes `native`, whichever GPU the settings name.
  const bool is_native_unseen = command.last_value(Option::architecture) == "native" && support.has_keywords &&
                                facts.settings().gpus && facts.probed_machine().gpus.empty();
  if (is_native_unseen && machine.gpus.back() >= support.archs.front().number) {
    if (problems.empty()) {
      problems.push_back({Event::native_unseen});
    }
    return problems;
  }
  if (!is_native_unseen && !targets.are_accepted(support)) {
    return problems;
  }
  const Images images = loadable_images(command, targets.images());
  for (const int gpu : machine.gpus) {
    if (gpu < support.archs.front().number) {
      problems.push_back({Event::gpu_retired, gpu});
    } else if (!runs_on(images, gpu, facts.driver_reads_ptx())) {
      problems.push_back({runs_on(images, gpu, true) ? Event::ptx_too_new : Event::gpu_has_no_code, gpu});
    }
  }
  return problems;
}

/// CMake can give a library of host code a device link of nothing. That has images, but no symbol by which to load
/// them.
bool can_load_device_code(const std::string& file, Facts& facts) {
  return std::ranges::any_of(facts.objects_in(file, Detail::symbols), [](const ObjectFile& object) {
    return !object.fatbins.empty() && !object.symbols.empty();
  });
}

/// An earlier build may have left an object for other GPUs, and the linker does not mind.
std::vector<FitProblem> check_objects(const Command& command, Facts& facts) {
  std::vector<FitProblem> problems;
  for (const std::string& file : command.phase() == Phase::link ? LinkedFiles::of(command, facts).all() : Words{}) {
    std::vector<Images> fatbins;
    for (const ObjectFile& object :
         is_shared_library(file) ? std::vector<ObjectFile>{} : facts.objects_in(file, Detail::device_code)) {
      append(fatbins, object.fatbins);
    }
    // A device link of nothing leaves a fatbin with no image.
    std::erase(fatbins, Images{});
    for (const int gpu : fatbins.empty() ? std::vector<int>{} : facts.machine().gpus) {
      const auto runs = [&](const Images& images) { return runs_on(images, gpu, true); };
      if (std::ranges::none_of(fatbins, runs) && can_load_device_code(file, facts)) {
        problems.push_back({Event::object_has_no_code, gpu, file});
      }
    }
  }
  return problems;
}

std::vector<FitProblem> check_command(const Command& command, Facts& facts) {
  if (!command.tool->is_cuda_compiler() || !makes_loadable_code(command)) {
    return {};
  }
  const Machine machine = facts.machine();
  if (machine.gpus.empty()) {
    const bool was_asked = facts.settings().local_targets && command.compiles_cuda();
    if (was_asked) {
      return {{Event::local_targets_unknown}};
    }
    return {};
  }
  std::vector<FitProblem> problems = check_targets(command, machine, facts);
  if (!command.compiles_cuda()) {
    return problems.empty() || links_relocatable_code(command, facts) ? problems : std::vector<FitProblem>{};
  }
  if (!machine.starts_programs_of(facts.toolkit().version)) {
    std::erase_if(problems, [](const FitProblem& problem) { return problem.event == Event::ptx_too_new; });
    const auto compat = forward_compatibility_folder(facts.toolkit(), facts);
    problems.push_back({.event = Event::driver_too_old, .slots = compat ? Slots{{"compat", *compat}} : Slots{}});
  }
  return problems;
}

}  // namespace

Slots slots_of(const FitProblem& problem) {
  Slots slots = problem.slots;
  if (problem.gpu != 0) {
    slots["gpu"] = gpu_names({problem.gpu});
  }
  if (!problem.object.empty()) {
    slots["object"] = problem.object;
  }
  return slots;
}

Images loadable_images(const Command& command, Images images) {
  if (!command.has(Option::link_time_optimisation)) {
    return images;
  }
  // A compile leaves what any newer target can be linked from, and a link leaves machine code alone.
  if (command.phase() >= Phase::device_link) {
    std::erase_if(images, [](const Image& image) { return image.kind == ImageKind::ptx; });
    return images;
  }
  for (Image& image : images) {
    image.kind = ImageKind::lto;
  }
  return images;
}

std::vector<FitProblem> check_fit(const Command& command, Facts& facts) {
  if (is_for_another_machine(command)) {
    return {};
  }
  std::vector<FitProblem> problems = check_command(command, facts);
  append(problems, check_objects(command, facts));
  return problems;
}

}  // namespace nvmend
