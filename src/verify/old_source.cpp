#include "verify/old_source.h"

#include "command/partial_compile.h"
#include "os/knowledge.h"
#include "verify/kernel_bodies.h"
#include "verify/warps.h"

namespace nvmend {
namespace {

constexpr Arch old_default{52};

bool mentions_any(std::string_view list, const Command& command, Facts& facts) {
  return facts.project_mentions(command, built_in_knowledge("checks.yaml").require(list).texts());
}

bool has_todays_default_target(const Command& request, Facts& facts) {
  const bool names_target = !request.all({Option::architecture, Option::code, Option::generate_code}).empty();
  return request.compiles_cuda() && request.phase() > Phase::dependencies && !names_target &&
         facts.toolkit().targets.default_arch.number >= first_without_lockstep;
}

/// As a scan or a reduction within a warp does, with no barrier.
bool shares_volatile_memory(const Command& request, Facts& facts) {
  return facts.project_mentions(request, {"volatile"}) && facts.project_mentions(request, {"__shared__"}) &&
         !mentions_any("signs-of-independent-threads", request, facts);
}

/// Thrust puts the targets into the names of its types, so its users keep the build's target where they can.
bool uses_thrust(const Command& request, Facts& facts) { return facts.project_mentions(request, {"thrust/"}); }

}  // namespace

bool needs_old_default_target(const Inspection& inspection) {
  const Command& request = inspection.request;
  Facts& facts = inspection.facts;
  if (!has_todays_default_target(request, facts)) {
    return false;
  }
  const Arch todays_default = facts.toolkit().targets.default_arch;
  const Images built = facts.targets_of(inspection.mended).images();
  const bool is_for_local_gpus = facts.settings().local_targets && !run_in_lockstep(built);
  if (!is_for_local_gpus && virtual_targets_of(built) != std::vector{todays_default}) {
    return false;
  }
  if (shares_volatile_memory(request, facts)) {
    return true;
  }
  if (!uses_thrust(request, facts) && facts.tells_targets_apart(request, old_default, todays_default)) {
    return true;
  }
  // Looking at the PTX costs a compile, and a loop cannot wait without one of these.
  const bool may_wait = facts.project_mentions(request, {"volatile", "atomic", "__threadfence"});
  return (may_wait && check_no_thread_waits(inspection)) ||
         check_substitution(inspection, {old_default, todays_default});
}

bool names_target_before_cuda_12(const Command& request, Facts& facts) {
  constexpr int lowest_of_cuda_12 = 50;
  if (!request.compiles_cuda() || request.phase() <= Phase::dependencies) {
    return false;
  }
  return std::ranges::any_of(facts.targets_of(request).images(),
                             [](const Image& image) { return image.source.number < lowest_of_cuda_12; });
}

bool may_need_old_default_target(const Command& compile, Facts& facts) {
  if (!has_todays_default_target(compile, facts) || uses_thrust(compile, facts) ||
      mentions_any("signs-of-independent-threads", compile, facts)) {
    return false;
  }
  return shares_volatile_memory(compile, facts) || mentions_any("signs-of-locks", compile, facts);
}

Objection check_renamed_imports(const Inspection& inspection) {
  for (const std::string& product : products_of(inspection.mended)) {
    for (const ObjectFile& object : inspection.facts.objects_in(product, Detail::symbols)) {
      for (const Symbol& symbol : object.symbols) {
        if (!symbol.is_defined && contains(symbol.name, "nvmend_own_")) {
          return concat("it would also rename ", replace_all(demangled(symbol.name), "nvmend_own_", ""),
                        ", which another file defines");
        }
      }
    }
  }
  return std::nullopt;
}

}  // namespace nvmend
