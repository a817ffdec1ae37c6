#include "rules/build_conditions.h"

#include "toolchain/linked_code.h"
#include "toolchain/linked_objects.h"
#include "toolchain/string_abi_twins.h"

namespace nvmend {

Bindings under_run(const ConditionInput& input) {
  return is_as_asked(input, input.context.facts.settings().session.is_on());
}

Bindings build_was_mended(const ConditionInput& input) {
  const bool is_this_command = input.context.command.without_mends().words() != input.context.command.words();
  return is_as_asked(input, is_this_command || !input.context.facts.recorded(Selection::mended).empty());
}

Bindings toolkit_compiles(const ConditionInput& input) {
  Facts& facts = input.context.facts;
  return facts.has_toolkit() ? is_as_asked(input, facts.can_compile_with(facts.toolkit())) : Bindings{};
}

// An event names its variable. In a tool's output, the stale value shows which one the tool has read.
Bindings stale_variables(const ConditionInput& input) {
  Bindings bindings;
  for (const ToolkitVariable& named : input.context.facts.toolkit_variables()) {
    const auto chosen = input.slots.find("variable");
    const bool is_meant =
        chosen != input.slots.end() ? chosen->second == named.variable : contains(input.evidence.text, named.value);
    if (named.is_stale() && is_meant) {
      bindings.push_back({{"variable", named.variable}, {"value", named.value}, {"problem", named.problem()}});
    }
  }
  return input.condition.argument.truth() ? bindings : only_if(bindings.empty());
}

// Those that the project's files spell out.
Bindings unset_variables(const ConditionInput& input) {
  Facts& facts = input.context.facts;
  Bindings bindings;
  for (const ToolkitVariable& named : facts.toolkit_variables()) {
    if (named.value.empty() && named.variable != "PATH" && contains(facts.project().build_text, named.variable)) {
      bindings.push_back({{"variable", named.variable}});
    }
  }
  return input.condition.argument.truth() ? bindings : only_if(bindings.empty());
}

Bindings variable_is_set(const ConditionInput& input) {
  const std::string value = input.context.facts.settings().environment.get(input.text);
  return value.empty() ? Bindings{} : Bindings{{{"value", value}}};
}

// The argument is a symbol, of which a source has only the plain name.
Bindings other_source_holds(const ConditionInput& input) {
  Facts& facts = input.context.facts;
  const std::string spelled = demangled(input.text);
  const Words parts = split(spelled.substr(0, spelled.find_first_of("(<")), ": ");
  Words own;
  for (const std::string& source : input.context.command.sources()) {
    own.push_back(facts.resolve(source));
  }
  return only_if(!parts.empty() && std::ranges::any_of(facts.project().sources, [&](const Path& source) {
    return source.extension() == ".cu" && !has(own, source.native()) &&
           contains(facts.read(source).value_or(""), parts.back());
  }));
}

Bindings inline_in_c(const ConditionInput& input) {
  if (!is_identifier(input.text)) {
    return {};
  }
  Facts& facts = input.context.facts;
  const Pattern definition(concat(R"((?m)^(__)?inline(__)?\s[^;{}()]*\b)", input.text, R"(\s*\([^;{}]*\{)"));
  // C99 makes a function of this, and GCC's old rules make none.
  const Pattern extern_inline(R"(\bextern\s+(__)?inline|\binline(__)?\s+extern\b)");
  const Pattern last_word(R"((?P<word>[A-Za-z_]\w*)\.c$)");
  Bindings bindings;
  for (const Path& source : facts.project().sources) {
    const std::string text = source.extension() == ".c" ? facts.read(source).value_or("") : "";
    if (extern_inline.find(text)) {
      return {};
    }
    if (definition.find(text)) {
      bindings.push_back({{"stem", last_word.find(source.string()).value_or(Slots{})["word"]}});
    }
  }
  return bindings;
}

// The highest, if nvmend gave several objects one of its own choice where the build named none.
Bindings retargeted_object(const ConditionInput& input) {
  Facts& facts = input.context.facts;
  int highest = 0;
  for (const LinkedObject& object : objects_of_link(input.context.command, facts)) {
    const Command asked = object.command();
    if (!object.compile || !asked.compiles_cuda() || facts.targets_of(asked).is_named()) {
      continue;
    }
    const Targets mended = facts.targets_of(Command::parse(object.compile->mended, Origin::mend));
    if (mended.is_named()) {
      highest = std::max(highest, virtual_targets_of(mended.images()).front().number);
    }
  }
  const Bindings found = highest == 0 ? Bindings{} : Bindings{{{"target", std::to_string(highest)}}};
  return input.condition.argument.truth() ? found : only_if(found.empty());
}

// The argument is a list of targets as Thrust's namespace spells it, such as `750_800`.
Bindings other_thrust_targets(const ConditionInput& input) {
  Facts& facts = input.context.facts;
  const Pattern list(R"(^(?P<list>\d+(_\d+)*))");
  for (const std::string& file : LinkedFiles::of(input.context.command, facts).all()) {
    for (const std::string& rest : facts.strings_in(file, "_SM_")) {
      if (const auto found = list.find(rest); found && found->at("list") != input.text) {
        return Bindings(1);
      }
    }
  }
  return {};
}

Bindings other_string_abi(const ConditionInput& input) {
  const auto twin = find_string_abi_twin({input.text}, input.context.command, input.context.facts);
  if (!twin) {
    return {};
  }
  return {{{"library", Path(twin->library).filename()}, {"abi", twin->library_has_new_abi ? "1" : "0"}}};
}

}  // namespace nvmend
