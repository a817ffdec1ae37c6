// Verbs that mend a link by way of the objects that earlier commands made.
#include "command/own_edit.h"
#include "command/tokens.h"
#include "command/tool.h"
#include "remedy/verb.h"
#include "toolchain/arm.h"
#include "toolchain/linked_objects.h"

namespace nvmend {
namespace {

bool holds(const LinkedObject& object, const std::string& text, Facts& facts) {
  const auto is_it = [&](const Symbol& symbol) { return contains(symbol.name, text); };
  return std::ranges::any_of(object.content.symbols, is_it) || !facts.strings_in(object.file, text).empty();
}

/// Those of the verb's fields that pick objects. Each that is given must hold.
bool is_picked(const LinkedObject& object, const VerbContext& context) {
  const Yaml& fields = context.argument;
  const Command command = object.command();
  if (const Yaml* text = fields.find("cuda-holding")) {
    if (!command.compiles_cuda() || !holds(object, text->text(), context.facts)) {
      return false;
    }
  }
  if (const Yaml* text = fields.find("holding"); text != nullptr && !holds(object, text->text(), context.facts)) {
    return false;
  }
  if (const Yaml* flag = fields.find("with-flag");
      flag != nullptr && !Pattern(flag->text()).find(join(command.words(), " "))) {
    return false;
  }
  if (const Yaml* flag = fields.find("without-flag");
      flag != nullptr && Pattern(flag->text()).find(join(command.words(), " "))) {
    return false;
  }
  if (const Yaml* macro = fields.find("defining"); macro != nullptr && !command.defines(macro->text())) {
    return false;
  }
  return fields.find("named-by-error") == nullptr ||
         contains(context.match.evidence.text, concat(" ", object.name(), " "));
}

Words flags_for(const LinkedObject& object, const Yaml& fields) {
  Words flags = fields.texts_at("add");
  if (const Yaml* for_host = fields.find("add-for-host")) {
    append(flags, object.command().tool->for_host_compiler(for_host->text()));
  }
  if (fields.find("signed-char") != nullptr) {
    append(flags, flags_for_signed_char(object.command()));
  }
  return flags;
}

}  // namespace

Proposal compile_again(const VerbContext& context) {
  if (!context.facts.settings().session.is_on()) {
    return std::nullopt;
  }
  Change change;
  Words names;
  Words flags;
  for (const LinkedObject& object : objects_of_link(context.command, context.facts)) {
    if (object.compile && is_picked(object, context)) {
      flags = flags_for(object, context.argument);
      const OwnEdit edit{OwnEdit::Kind::recompile, object.name(), std::string(trim(as_options_file(flags)))};
      append(change.edits, add_missing(context.command, {edit.word()}));
      names.push_back(Path(object.name()).filename());
    }
  }
  if (names.empty()) {
    return std::nullopt;
  }
  const std::string which = names.size() > 3 ? concat(std::to_string(names.size()), " objects") : join(names, ", ");
  change.description = concat("compiled ", which, " again", flags.empty() ? "" : ", with ", shell_line(flags));
  change.flags = shell_line(flags);
  return change;
}

Proposal outdate_stale_objects(const VerbContext& context) {
  Words words;
  for (const RecordEntry& link : context.facts.recorded(Selection::with_stale_objects)) {
    for (const std::string& object : link.stale_objects) {
      add_once(words, OwnEdit{OwnEdit::Kind::outdate, Path(link.folder) / object, ""}.word());
    }
  }
  if (words.empty() || !context.command.tool->is_build_tool()) {
    return std::nullopt;
  }
  return Change{add_missing(context.command, words), "had the build compile those objects again"};
}

}  // namespace nvmend
