#include "toolchain/compiler_choice.h"

#include <tuple>

#include "toolchain/places.h"
#include "toolchain/real_nvcc.h"

namespace nvmend {
namespace {

std::vector<HostCompiler> spares_by_preference(Facts& facts, const std::optional<HostCompiler>& current) {
  const auto reference = current ? current : facts.host_compiler("gcc");
  const auto order = [&](const HostCompiler& compiler) {
    const bool is_same_family = compiler.family == (reference ? reference->family : "GCC");
    const bool is_newer = reference && is_same_family && compiler.version > reference->version;
    const int release = compiler.version.major * 100 + compiler.version.minor;
    return std::tuple(!is_same_family, compiler.is_from_conda, is_newer, is_newer ? release : -release);
  };
  std::vector<HostCompiler> spares = facts.spare_compilers();
  std::ranges::stable_sort(spares, {}, order);
  return spares;
}

/// A missing `aarch64-linux-gnu-g++` must not give way to a compiler for this machine.
std::string wanted_processor(const std::string& name, const std::optional<HostCompiler>& current) {
  if (current) {
    return current->processor;
  }
  const std::string file = Path(name).filename();
  return contains(file, "-linux-") || contains(file, "-nto-") ? file.substr(0, file.find('-')) : this_processor();
}

std::vector<Candidate> candidates_for(Facts& facts, const CompilerWish& wish) {
  const auto current = facts.host_compiler(wish.replaces);
  const std::string processor = wanted_processor(wish.replaces, current);
  std::vector<Candidate> candidates;
  std::vector<Path> seen{current ? real_path(current->path) : Path()};
  const auto consider = [&](const std::optional<HostCompiler>& compiler, const std::string& named_by) {
    if (!compiler || compiler->processor != processor || has(seen, real_path(compiler->path)) ||
        is_nvmend(compiler->path)) {
      return;
    }
    const bool is_same_family = current && compiler->family == current->family;
    const bool is_twin = is_same_family && compiler->version == current->version &&
                         compiler->include_folders == current->include_folders;
    if (!is_twin && !(wish.must_be_newer && is_same_family && compiler->version <= current->version)) {
      seen.push_back(real_path(compiler->path));
      candidates.push_back({*compiler, named_by});
    }
  };
  for (const std::string& name : Words(wish.named.rbegin(), wish.named.rend())) {
    consider(facts.host_compiler(name), "an earlier -ccbin");
  }
  for (const std::string variable : {"CUDAHOSTCXX", "NVCC_CCBIN"}) {
    if (const std::string name = facts.settings().environment.get(variable); !name.empty()) {
      consider(facts.host_compiler(name), variable);
    }
  }
  consider(facts.host_compiler("g++"), "");
  for (const HostCompiler& spare : spares_by_preference(facts, current)) {
    consider(spare, "");
  }
  return candidates;
}

}  // namespace

std::optional<Candidate> choose_compiler(Facts& facts, const CompilerWish& wish, size_t rank) {
  std::vector<Candidate> second_best;
  for (const Candidate& candidate : candidates_for(facts, wish)) {
    const Verdict verdict = facts.test_compile(candidate.compiler, wish.test_flags).verdict;
    if (verdict == Verdict::fails && candidate.named_by.empty()) {
      second_best.push_back(candidate);
    } else if (verdict != Verdict::refused && rank-- == 0) {
      return candidate;
    }
  }
  return rank < second_best.size() ? std::optional(second_best[rank]) : std::nullopt;
}

}  // namespace nvmend
