#include "rules/name_conditions.h"

#include <cstring>

#include "os/knowledge.h"
#include "rules/bindings.h"
#include "source/name_uses.h"
#include "toolchain/cmake_tree.h"

namespace nvmend {
namespace {

struct NameHome {
  bool is_in_toolkit = false;
  std::string kind;
  std::string header;
  std::string cxx_header;
};

/// Many times faster than `find`, which stops at every space of the list.
size_t find_in_list(std::string_view list, std::string_view sought, size_t from) {
  const void* found = memmem(list.data() + from, list.size() - from, sought.data(), sought.size());
  return found == nullptr ? std::string_view::npos : static_cast<const char*>(found) - list.data();
}

/// The list is searched as it lies in the binary, so its size costs a call nothing until a name is missing.
std::vector<NameHome> homes_of(const std::string& name) {
  const std::string_view list = embedded_file("config/declared-names.txt");
  const std::string sought = " " + name;
  std::vector<NameHome> homes;
  for (size_t at = find_in_list(list, sought, 0); at != std::string_view::npos;
       at = find_in_list(list, sought, at + 1)) {
    const bool is_whole = has(std::string_view(" \n"), list[at + sought.size()]);
    if (!is_whole || list[list.rfind('\n', at) + 1] != ' ') {
      continue;
    }
    const std::string_view row = list.substr(list.rfind("\n@", at) + 1);
    const Words heading = split(row.substr(0, row.find('\n')), " ");
    homes.push_back({heading.at(1) == "toolkit", heading.at(2), heading.at(3), heading.back()});
  }
  return homes;
}

std::optional<NameHome> installed_home_of(const std::string& name, Facts& facts) {
  for (const NameHome& home : homes_of(name)) {
    const auto has_it = [&](const std::string& folder) {
      return !facts.find(concat(folder, "/", home.header)).empty();
    };
    if (!home.is_in_toolkit || std::ranges::any_of(facts.toolkit().include_folders, has_it)) {
      return home;
    }
  }
  return std::nullopt;
}

/// Calls `look` with the tokens of each of the project's files that holds the text.
template <class Look>
void look_at_files_with(std::string_view part, const MatchContext& context, const Look& look) {
  for (const std::string& file : context.facts.project_files(context.command)) {
    const std::string text = context.facts.read(file).value_or("");
    if (contains(text, part)) {
      look(source::lex(text));
    }
  }
}

struct NameUse {
  bool is_qualified = false;
  bool is_streamed = false;
  std::optional<size_t> arguments;
};

/// Those in the error's line. If that has none, the name comes from a macro, and any use may be the one.
std::vector<NameUse> uses_at(const Diagnostic& error, const std::string& name, const MatchContext& context) {
  std::vector<NameUse> uses;
  const auto collect = [&](const source::Tokens& tokens, std::optional<int> line) {
    for (const size_t at : source::uses_of(tokens, name)) {
      if (!line || tokens[at].line == *line) {
        const std::string_view before = at > 0 ? tokens[at - 1].text : "";
        const bool is_streamed = (before == "<" || before == ">") && at > 1 && tokens[at - 2].is(before);
        uses.push_back({before == "::", is_streamed, source::argument_count(tokens, at)});
      }
    }
  };
  const std::string text = context.facts.read(error.file).value_or("");
  collect(source::lex(text), error.line);
  if (uses.empty()) {
    look_at_files_with(name, context, [&](const source::Tokens& tokens) { collect(tokens, std::nullopt); });
  }
  return uses;
}

bool is_named_like_variable(const NameHome& home) { return home.kind == "word" || home.kind == "manipulator"; }

bool is_used_as_variable(const NameHome& home, const std::vector<NameUse>& uses) {
  return std::ranges::any_of(uses, [&](const NameUse& use) {
    return !use.is_qualified && !use.arguments && !(use.is_streamed && home.kind == "manipulator");
  });
}

/// The project has something of that name which would fit these uses, and is only out of reach.
bool is_projects_own(const std::string& name, const NameHome& home, const std::vector<NameUse>& uses,
                     const MatchContext& context) {
  const auto would_fit = [&](const source::Tokens& tokens, size_t at) {
    if (source::defines_type_or_macro(tokens, at)) {
      return true;
    }
    if (home.kind == "type" || home.kind == "struct" || !source::declares_value(tokens, at)) {
      return false;
    }
    // A lambda does not show its parameters here.
    const auto parameters = source::argument_count(tokens, at);
    return tokens[at - 1].is("auto") ||
           std::ranges::any_of(uses, [&](const NameUse& use) { return use.arguments == parameters; });
  };
  bool is_own = false;
  look_at_files_with(name, context, [&](const source::Tokens& tokens) {
    is_own |= std::ranges::any_of(source::uses_of(tokens, name), [&](size_t at) { return would_fit(tokens, at); });
  });
  return is_own;
}

/// A name with no namespace may be of one that the project has opened.
std::optional<NameHome> home_in_reach(const std::string& name, const MatchContext& context) {
  std::optional<NameHome> home = installed_home_of(name, context.facts);
  if (home || contains(name, "::")) {
    return home;
  }
  Words scopes;
  look_at_files_with("using namespace", context,
                     [&](const source::Tokens& tokens) { append(scopes, source::used_namespaces(tokens)); });
  for (size_t at = 0; at < scopes.size() && !home; ++at) {
    home = installed_home_of(concat(scopes[at], "::", name), context.facts);
  }
  return home;
}

/// The project has its own release of the header's library, and the toolkit's header would mix two releases.
bool is_beyond_own_copy(const std::string& header, const MatchContext& context) {
  const Words marks = built_in_knowledge("places.yaml").require("library-copies").texts();
  for (const std::string& folder : context.facts.include_folders_of(context.command.without_mends())) {
    const auto holds = [&](const std::string& file) {
      return !context.facts.find(pattern_below(folder, file)).empty();
    };
    for (const std::string& mark : marks) {
      if (header.starts_with(mark.substr(0, mark.find('/') + 1)) && holds(mark)) {
        return !holds(header);
      }
    }
  }
  return false;
}

bool is_error_in_c(const ConditionInput& input) {
  const Command& command = input.context.command;
  const auto is_c = [](const std::string& file) { return file.ends_with(".c"); };
  const Words sources = command.sources();
  const bool are_all_c = !sources.empty() && std::ranges::all_of(sources, is_c);
  return !command.has(Option::language) && (are_all_c || is_c(input.evidence.file));
}

/// The first word in quotes, if the message says that it is not declared.
std::string undeclared_name(const Diagnostic& error) {
  if (!contains(error.text, "is undefined") && !contains(error.text, "declared")) {
    return "";
  }
  const std::string_view message = std::string_view(error.text).substr(error.file.size());
  const std::string_view quoted = message.substr(message.find_first_of("'\"") + 1);
  return std::string(quoted.substr(0, quoted.find_first_of("'\"")));
}

std::optional<NameHome> function_named_like_variable(const std::string& name) {
  // The search is spared for most names.
  if (!is_identifier(name) || name.find_first_of("_ABCDEFGHIJKLMNOPQRSTUVWXYZ") != std::string::npos) {
    return std::nullopt;
  }
  std::vector<NameHome> homes = homes_of(name);
  append(homes, homes_of("std::" + name));
  const auto found = std::ranges::find_if(homes, is_named_like_variable);
  return found == homes.end() ? std::nullopt : std::optional(*found);
}

/// `folder` may start with a variable, and is of no use if that is unset.
std::optional<std::string> with_variable_filled(const std::string& folder, Facts& facts) {
  if (!folder.starts_with('$')) {
    return folder;
  }
  const std::string name = folder.substr(1, folder.find('/') - 1);
  const std::string value = name == "TOOLKIT" ? facts.toolkit().root.string() : facts.settings().environment.get(name);
  return value.empty() ? std::nullopt : std::optional(value + folder.substr(name.size() + 1));
}

}  // namespace

Bindings header_declares(const ConditionInput& input) {
  const MatchContext& context = input.context;
  const std::string name = input.text.substr(input.text.rfind(':') + 1);
  const auto home = is_identifier(name) ? home_in_reach(input.text, context) : std::nullopt;
  if (!home || is_beyond_own_copy(home->header, context)) {
    return {};
  }
  const std::vector<NameUse> uses = uses_at(input.evidence, name, context);
  if (is_named_like_variable(*home) && (uses.empty() || is_used_as_variable(*home, uses))) {
    return {};
  }
  const bool is_qualified = !uses.empty() && std::ranges::all_of(uses, &NameUse::is_qualified);
  if (!is_qualified && is_projects_own(name, *home, uses, context)) {
    return {};
  }
  return {{{"header", is_error_in_c(input) ? home->header : home->cxx_header}}};
}

Bindings declared_in(const ConditionInput& input) {
  const std::vector<NameHome> homes = is_identifier(input.text) ? homes_of(input.text) : std::vector<NameHome>{};
  // Without the source, nothing tells such a name from a variable of the project.
  if (homes.empty() || is_named_like_variable(homes.front())) {
    return {};
  }
  Slots slots{{"header", homes.front().header}};
  if (homes.front().is_in_toolkit) {
    slots["in_toolkit"] = "yes";
  }
  return {slots};
}

Bindings function_as_variable(const ConditionInput& input) {
  std::map<std::string, std::vector<const Diagnostic*>> errors_by_name;
  for (const Diagnostic& error : input.context.diagnostics) {
    errors_by_name[undeclared_name(error)].push_back(&error);
  }
  for (const auto& [name, errors] : errors_by_name) {
    const auto home = function_named_like_variable(name);
    const auto is_variable = [&, &word = name](const Diagnostic* error) {
      return is_used_as_variable(*home, uses_at(*error, word, input.context));
    };
    if (home && std::ranges::any_of(errors, is_variable)) {
      return is_as_asked(input, true);
    }
  }
  return is_as_asked(input, false);
}

Bindings all_are_const(const ConditionInput& input) {
  for (const Diagnostic& message : input.context.diagnostics) {
    auto captures = input.condition.pattern->find(message.text);
    if (!captures) {
      continue;
    }
    const std::string& name = (*captures)["variable"];
    if (!is_identifier(name)) {
      return {};
    }
    const Pattern declaration(
        concat(R"(\bconst\s+([\w:<>]+\s+)*&?\s*([\w\s]+=[^;,()]*,\s*)*)", name, R"(\s*[=;,()\[])"));
    if (!declaration.find(input.context.facts.read(message.file).value_or(""))) {
      return {};
    }
  }
  return only_if(true);
}

Bindings error_in_c(const ConditionInput& input) { return is_as_asked(input, is_error_in_c(input)); }

Bindings samples_have(const ConditionInput& input) {
  Facts& facts = input.context.facts;
  for (const std::string& place : built_in_knowledge("places.yaml").require("samples").texts()) {
    const auto pattern = with_variable_filled(place, facts);
    for (const Path& file : pattern ? facts.find(concat(*pattern, "/", input.text)) : std::vector<Path>{}) {
      // The folder enters a command, which nvcc gives to a shell.
      const bool is_plain = file.string().find_first_of(" \t\n,;'\"`$\\&|<>()") == std::string::npos;
      if (is_plain && !facts.is_own_file(facts.resolve(file).string()) &&
          contains(facts.read(file).value_or(""), "NVIDIA")) {
        return {{{"folder", file.parent_path()}}};
      }
    }
  }
  return {};
}

}  // namespace nvmend
