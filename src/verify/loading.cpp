#include "verify/loading.h"

#include "base/pattern.h"
#include "command/partial_compile.h"
#include "command/tool.h"
#include "os/knowledge.h"
#include "os/programs.h"
#include "os/runner.h"
#include "toolchain/linked_code.h"

namespace nvmend {
namespace {

constexpr size_t most_reported_symbols = 20;

/// The linker gives a version to what it found in a library that has versions, so those are known to resolve.
Words unversioned_symbols(const Path& product, Facts& facts) {
  Words names;
  for (const ObjectFile& file : facts.objects_in(product, Detail::symbols)) {
    for (const Symbol& symbol : file.symbols) {
      if (!symbol.is_defined && !symbol.is_weak && !symbol.has_version) {
        names.push_back(symbol.name);
      }
    }
  }
  return names;
}

/// What the dynamic loader says of the product, given the folders that the link had. It runs none of its code.
std::string ask_loader(const Path& product, const Command& link, Facts& facts) {
  Environment environment = facts.settings().environment;
  const auto ldd = find_program("ldd", environment.get("PATH") + ":/usr/bin");
  Words folders = link.list_values(Option::library_path);
  for (const std::string& input : link.inputs()) {
    if (is_shared_library(input)) {
      folders.push_back(std::filesystem::absolute(input).parent_path());
    }
  }
  append(folders, split(environment.get("LD_LIBRARY_PATH"), ":"));
  append(folders, split(environment.get("LIBRARY_PATH"), ":"));
  environment.set("LD_LIBRARY_PATH", join(folders, ":"));
  return ldd ? ask({*ldd, "-r", std::filesystem::absolute(product)}, environment, std::chrono::minutes(1)).errors : "";
}

}  // namespace

SymbolsAtRisk cxx_library_symbols() {
  return {built_in_knowledge("checks.yaml").require("cxx-library-symbols").text(), "a newer libstdc++"};
}

SymbolsAtRisk runtime_symbols() {
  return {built_in_knowledge("checks.yaml").require("runtime-symbols").text(), "the CUDA runtime"};
}

std::vector<SymbolsAtRisk> symbols_of_lax_link(const Command& link, Facts& facts) {
  std::vector<SymbolsAtRisk> risks;
  if (!link.makes_shared_library() || link.tool->is_cuda_compiler() || facts.recorded(Selection::mended).empty()) {
    return risks;
  }
  const Words named = link.list_values(Option::library);
  const Yaml known = built_in_knowledge("checks.yaml").require("lax-links");
  for (const Yaml& row : known.children) {
    if (has(named, row.require("names").text())) {
      risks.push_back({row.require("symbols").text(), row.require("without").text()});
    }
  }
  return risks;
}

bool links_object_of_newer_compiler(const Command& link, Facts& facts) {
  if (!link.makes_shared_library()) {
    return false;
  }
  return std::ranges::any_of(LinkedFiles::of(link, facts).all(), [&](const std::string& file) {
    return !is_shared_library(file) && !facts.strings_in(file, newer_compiler_mark).empty();
  });
}

bool may_lack_device_link(const Command& link, Facts& facts) {
  return link.makes_shared_library() && !facts.recorded(Selection::made_relocatable).empty();
}

std::string load_errors_of(const Command& link, const std::vector<SymbolsAtRisk>& risks, Facts& facts) {
  if (link.phase() != Phase::link || risks.empty()) {
    return {};
  }
  const std::string product = products_of(link).front();
  std::optional<std::string> report;
  Words errors;
  const Words names = unversioned_symbols(product, facts);
  for (const SymbolsAtRisk& risk : risks) {
    const Pattern pattern(risk.pattern);
    for (const std::string& name : names) {
      if (errors.size() == most_reported_symbols || !pattern.find(name)) {
        continue;
      }
      if (!report) {
        report = ask_loader(product, link, facts);
      }
      if (contains(*report, concat("undefined symbol: ", name, "\t"))) {
        add_once(errors, concat(product, ": error: cannot be loaded without ", risk.without,
                                ": undefined symbol: ", name, "\n"));
      }
    }
  }
  return join(errors, "");
}

}  // namespace nvmend
