#include "command/standard.h"
#include "remedy/verb.h"

namespace nvmend {
namespace {

/// `-Xcompiler -std=` beats nvcc's own option, so it must follow.
Edits restate_for_host(const Command& command, int year) {
  const Pattern standard(R"((-std=(?:c|gnu)\+\+)\w\w)");
  Edits edits;
  for (const Argument& argument : command.all(Option::host_options)) {
    Words words = argument.words;
    words.back() = standard.replace_all(words.back(), "\\1" + standard_name(year).substr(3));
    if (words != argument.words) {
      edits.push_back({{argument}, words});
    }
  }
  return edits;
}

}  // namespace

Proposal set_standard(const Order& order) {
  const bool may_lower = order.argument.kind == Yaml::Kind::map;
  const int current = order.facts.standard_of(order.command);
  const Words names = may_lower ? order.argument.require("down-to").texts() : order.argument.texts();
  if (order.choice >= names.size()) {
    return std::nullopt;
  }
  const int year = parse_standard(names[order.choice]).value_or(0);
  if (!has(order.facts.toolkit().standards, year) ||
      (may_lower ? year >= current || requested_standard(order.original) : year <= current)) {
    return Change{};
  }
  const bool is_asked = parse_standard(order.command.last_value(Option::standard).value_or("")) == year;
  Change change{restate_for_host(order.command, year), "", spell(Option::standard, standard_name(year))};
  if (!is_asked) {
    change.edits.push_back(set_option(order.command, Option::standard, standard_name(year)));
  }
  return change;
}

Proposal respell_standard(const Order& order) {
  const std::vector<int>& known = order.facts.toolkit().standards;
  const std::string spelling = order.command.last_value(Option::standard).value_or("");
  const auto year = parse_standard(spelling);
  if (!year || known.empty()) {
    return std::nullopt;
  }
  const std::string name = standard_name(std::clamp(*year, known.front(), known.back()));
  Edit edit = set_option(order.command, Option::standard, name);
  // GNU's extensions are the host compiler's business, and its own -std wins there.
  if (lower_case(spelling).starts_with("gnu") && !standard_for_host(order.command) && order.command.compiles_cuda()) {
    edit.added.push_back(spell(Option::host_options, "-std=gnu" + name.substr(1)));
  }
  return Change{{edit}};
}

}  // namespace nvmend
