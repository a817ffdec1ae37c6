#include "rules/cmake_conditions.h"

#include "toolchain/cmake_tree.h"

namespace nvmend {
namespace {

/// The nvcc paths in `text` that lead nowhere. One that goes on from a variable, as in `$(CUDA)/bin/nvcc`, is none.
Bindings gone_nvccs_in(const std::string& text, Facts& facts) {
  for (Slots& found : Pattern(R"((?:^|[\s"'`=:(])(?P<value>(?:/[\w.+-]+){2,}/nvcc)\b)").find_all(text)) {
    if (facts.find(found["value"]).empty()) {
      return {found};
    }
  }
  return {};
}

/// The words of the project's calls of `command` that fill `variable`, with no `lib` in front.
Words names_searched_for(const std::string& variable, std::string_view command, Facts& facts) {
  const Pattern call(concat("(?i:", command, R"()\w*\s*\(\s*)", variable, R"(\s(?P<words>[^)]*))"));
  const Pattern name(R"((?:^|[\s"])(?:lib)?(?P<name>\w+(?:\.h\b)?))");
  Words names;
  for (Slots& found : call.find_all(facts.project().build_text)) {
    for (Slots& word : name.find_all(found["words"])) {
      add_once(names, word["name"]);
    }
  }
  return names;
}

/// A project's own error speaks of the file, of the variable, or of the package that the variable is named after.
bool speaks_of_search(const std::string& message, const std::string& variable, const std::string& name) {
  const std::string package = Pattern("(?i)^CUDA_|_?(LIB|INC|DIR|PATH|HEADER).*").replace_all(variable, "");
  return std::ranges::any_of(Words{variable, package, name.substr(0, name.find('.'))}, [&](const std::string& word) {
    return !word.empty() && contains(lower_case(message), lower_case(word));
  });
}

}  // namespace

Bindings cmake_cache_matches(const ConditionInput& input) {
  Facts& facts = input.context.facts;
  for (const auto& [name, value] : read_cmake_cache(cmake_tree_of(input.context.command, facts), facts)) {
    if (const auto captures = input.condition.pattern->find(concat(name, "=", value))) {
      return {*captures};
    }
  }
  return {};
}

// CMake writes a compiler's file before it tests the compiler, and again after. It takes either as the whole truth.
Bindings cmake_tree_half_made(const ConditionInput& input) {
  Facts& facts = input.context.facts;
  const Pattern untested(R"(set\(CMAKE_(?P<language>C|CXX|CUDA)_ABI_COMPILED (FALSE)?\))");
  const Path tree = cmake_tree_of(input.context.command, facts);
  for (const Path& file : facts.find(pattern_below(tree, "CMakeFiles/*/CMake*Compiler.cmake"))) {
    auto found = untested.find(facts.read(file).value_or(""));
    const auto is_identified_now = [&](const Diagnostic& line) {
      return contains(line.text, concat("The ", (*found)["language"], " compiler identification"));
    };
    if (found && std::ranges::none_of(input.context.diagnostics, is_identified_now)) {
      return is_as_asked(input, true);
    }
  }
  return is_as_asked(input, false);
}

Bindings gone_paths(const ConditionInput& input) {
  Facts& facts = input.context.facts;
  const std::string message = concat(input.evidence.text, "\n", input.evidence.detail);
  if (input.text == "nvcc") {
    return gone_nvccs_in(concat(message, facts.project().build_text), facts);
  }
  const bool wants_toolkit = input.text == "toolkit";
  Bindings bindings;
  for (const CMakePath& path : paths_given_to_cmake(input.context.command, facts)) {
    if (!path.is_gone || path.is_of_toolkit != wants_toolkit) {
      continue;
    }
    // The project's files may hold paths for other machines too. CMake's message tells which one it has met.
    const Slots slots{{"variable", path.variable}, {"value", path.value}};
    if (contains(message, path.value)) {
      return {slots};
    }
    if (bindings.empty()) {
      bindings.push_back(slots);
    }
  }
  const Bindings said = wants_toolkit ? gone_nvccs_in(message, facts) : Bindings{};
  return said.empty() ? bindings : said;
}

Bindings in_cmake_warning(const ConditionInput& input) {
  const Pattern heading(R"(^(CMake (Error|(?P<warning>(Deprecation )?Warning))|-- |\S*make\S*: \*\*\*))");
  bool is_in_warning = false;
  for (const Diagnostic& line : input.context.diagnostics) {
    if (const auto found = heading.find(line.text)) {
      is_in_warning = found->contains("warning");
    }
    if (line.text == input.evidence.text) {
      break;
    }
  }
  return is_as_asked(input, is_in_warning);
}

Bindings nvcc_reached(const ConditionInput& input) {
  return is_as_asked(input, !input.context.facts.recorded(Selection::of_nvcc).empty());
}

Bindings empty_searches(const ConditionInput& input) {
  Facts& facts = input.context.facts;
  Bindings bindings;
  for (const auto& [variable, value] : read_cmake_cache(cmake_tree_of(input.context.command, facts), facts)) {
    if (!value.ends_with("-NOTFOUND") || !is_identifier(variable)) {
      continue;
    }
    for (const std::string& name : names_searched_for(variable, input.text, facts)) {
      bindings.push_back({{"variable", variable}, {"name", name}});
    }
  }
  return bindings;
}

Bindings failed_searches(const ConditionInput& input) {
  Bindings bindings = empty_searches(input);
  std::erase_if(bindings, [&](const Slots& search) {
    return !speaks_of_search(input.evidence.text, search.at("variable"), search.at("name"));
  });
  return bindings;
}

// FindCUDA's variables have the library in their name. Of the project's own, its call of find_library tells.
Bindings searched_libraries(const ConditionInput& input) {
  if (!is_identifier(input.text)) {
    return {};
  }
  Words names;
  if (const auto found = Pattern(R"(^CUDA_(?P<name>\w+)_LIBRARY$)").find(input.text)) {
    names.push_back(found->at("name"));
  }
  for (const std::string& name : names_searched_for(input.text, "find_library", input.context.facts)) {
    add_once(names, name);
  }
  Bindings bindings;
  for (const std::string& library : names) {
    bindings.push_back({{"library", library}});
  }
  return bindings;
}

}  // namespace nvmend
