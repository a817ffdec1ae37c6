#include "verify/missing_returns.h"

#include <set>

#include "base/pattern.h"
#include "command/edit.h"
#include "command/partial_compile.h"
#include "command/tool.h"
#include "os/knowledge.h"
#include "source/scopes.h"

namespace nvmend {
namespace {

Pattern about_returns(std::string_view key) {
  return Pattern(built_in_knowledge("checks.yaml").require("missing-returns").require(key).text());
}

Command with_return_warnings(const Command& command) {
  const Pattern hiding = about_returns("hidden-by");
  const auto hides = [&](const std::string& flag) { return hiding.find(flag).has_value(); };
  Edit edit;
  std::ranges::copy_if(command.arguments, std::back_inserter(edit.removed),
                       [&](const Argument& argument) { return hides(join(argument.words, "=")); });
  Command shown = apply_edit(command, edit);
  for (const Edit& removal : remove_items(shown, Option::host_options, hides)) {
    shown = apply_edit(shown, removal);
  }
  return shown;
}

bool hides_return_warnings(const Command& command) { return with_return_warnings(command).words() != command.words(); }

/// In C, only the use of the missing value is a fault.
Words sources_in_cxx(const Command& command) {
  Words sources = command.phase() > Phase::dependencies ? command.sources() : Words{};
  const bool is_all_cxx = command.compiles_cuda() && command.has(Option::language);
  if (!is_all_cxx && !contains(Path(command.program).filename().string(), "++")) {
    std::erase_if(sources, [](const std::string& file) { return file.ends_with(".c"); });
  }
  std::erase(sources, "-");
  return sources;
}

/// nvcc's front end sees the host's functions for any target, and GCC finds most such paths only as it makes code.
std::string hidden_warnings(const Inspection& inspection) {
  const Command shown = with_return_warnings(inspection.mended);
  const Command lenient = apply_edit(shown, {shown.all({Option::warnings_as_errors, Option::ptx_work}), {}});
  std::string warnings;
  for (const std::string& source : sources_in_cxx(lenient)) {
    Command partial = partial_compile(lenient, source, Option::compile, "/dev/null");
    if (has(cuda_sources_of(lenient), source)) {
      const Arch target = virtual_targets_of(inspection.facts.targets_of(lenient).images()).front();
      partial =
          partial_compile(for_virtual_target(lenient, Image::ptx(target).name()), source, Option::ptx, "/dev/null");
    }
    warnings += inspection.compile(partial).errors;
  }
  return warnings;
}

bool head_has(const source::Tokens& tokens, const source::Scope& function, std::string_view spelling) {
  for (size_t at = function.head.begin; at < function.head.end; ++at) {
    if (!tokens[at].in_directive && tokens[at].is(spelling)) {
      return true;
    }
  }
  return false;
}

bool needs_result(const source::Tokens& tokens, const source::Scope& scope) {
  const bool is_void = head_has(tokens, scope, "void") && !head_has(tokens, scope, "*");
  const bool has_type = !scope.head.is_empty() && !tokens[scope.head.end - 1].in_directive;
  const bool is_special = scope.name == scope.owner || scope.name == "main";
  return scope.kind == source::Scope::Kind::function && has_type && !is_void && !is_special;
}

/// Whether the statement that ends at that token is a return.
bool ends_return(const source::Tokens& tokens, size_t at) {
  while (at > 0 && !tokens[at].is("return") && !tokens[at - 1].is(";") && !tokens[at - 1].is("{")) {
    --at;
    at = source::closes_bracket(tokens[at]) ? std::min(at, source::partner_of(tokens, at)) : at;
  }
  return tokens[at].is("return");
}

/// Its last statement, at whatever depth.
bool ends_in_return(const source::Tokens& tokens, const source::Scope& function) {
  size_t at = function.body.end - 1;
  while (at > function.body.begin && !tokens[at].is(";")) {
    --at;
  }
  return at > function.body.begin && ends_return(tokens, at);
}

bool has_open_end(const std::string& file, Facts& facts) {
  const std::string text = facts.read(file).value_or("");
  const source::Tokens tokens = source::lex(text);
  return std::ranges::any_of(source::scopes_in(tokens), [&](const source::Scope& scope) {
    return needs_result(tokens, scope) && !ends_in_return(tokens, scope);
  });
}

bool is_result_used(const std::string& name, const Inspection& inspection) {
  Words files = inspection.facts.project_files(inspection.mended);
  const std::vector<Path>& others = inspection.facts.project().sources;
  files.insert(files.end(), others.begin(), others.end());
  return std::ranges::any_of(files, [&](const std::string& file) {
    const std::string text = inspection.facts.read(file).value_or("");
    return contains(text, name) && source::uses_result_of(source::lex(text), name);
  });
}

/// What the rules may go by, as the end of the message.
std::string_view kind_of_result(const source::Tokens& tokens, const source::Scope& function,
                                const Inspection& inspection) {
  if (function.name.starts_with("operator")) {
    const bool assigns = Pattern(R"(^operator([-+*/%&|^]|<<|>>)?=$)").find(function.name).has_value();
    const bool gives_itself = head_has(tokens, function, function.owner) && head_has(tokens, function, "&");
    return assigns && gives_itself ? "the object" : "used";
  }
  return head_has(tokens, function, "&") || is_result_used(function.name, inspection) ? "used" : "unused";
}

/// The compilers all give the line of the closing brace.
std::vector<Diagnostic> messages_for(const source::Place& place, const Inspection& inspection) {
  const std::string text = inspection.facts.read(place.file).value_or("");
  const source::Tokens tokens = source::lex(text);
  std::vector<source::Scope> functions = source::scopes_in(tokens);
  std::erase_if(functions, [&](const source::Scope& scope) {
    return tokens[scope.body.end - 1].line != place.line || !needs_result(tokens, scope);
  });
  if (functions.size() > 1) {
    std::erase_if(functions, [&](const source::Scope& scope) { return ends_in_return(tokens, scope); });
  }
  std::vector<Diagnostic> messages;
  for (const source::Scope& function : functions) {
    const std::string_view result = kind_of_result(tokens, function, inspection);
    messages.push_back({concat(place.text(), ": missing return in ", function.name, ", whose result is ", result), "",
                        place.file, place.line});
  }
  if (messages.empty()) {
    messages.push_back(
        {place.text() + ": missing return in a function, whose result is used", "", place.file, place.line});
  }
  return messages;
}

/// Compiles to no file, since other links of a parallel build may be reading the object. A failure proves nothing.
bool trial_finds_missing_return(const LinkedObject& object, Facts& facts) {
  const RecordEntry entry = object.compile.value_or(RecordEntry{});
  const Command command = object.command();
  bool has_failed = false;
  const auto compile = [&](const Command& partial) {
    Words words{entry.program};
    append(words, partial.words());
    Outcome outcome = run({.words = words,
                           .environment = facts.settings().environment,
                           .streams = Streams::detached,
                           .folder = entry.folder});
    has_failed |= !outcome.succeeded();
    return outcome;
  };
  const std::string warnings = plain_text(hidden_warnings({command, command, facts, compile}));
  std::vector<Slots> found = about_returns("warning").find_all(warnings);
  std::erase_if(found, [&](Slots& warning) { return facts.is_library_header(warning["file"]); });
  return has_failed || !found.empty();
}

}  // namespace

bool may_lack_returns(const Command& command, std::string_view messages) {
  return !sources_in_cxx(command).empty() && (contains(messages, "return") || hides_return_warnings(command));
}

std::vector<Diagnostic> missing_returns(const Inspection& inspection, std::string_view messages) {
  if (!may_lack_returns(inspection.mended, messages)) {
    return {};
  }
  const std::string warnings =
      plain_text(hides_return_warnings(inspection.mended) ? hidden_warnings(inspection) : messages);
  std::set<source::Place> places;
  for (Slots& warning : about_returns("warning").find_all(warnings)) {
    if (!inspection.facts.is_library_header(warning["file"]) && !warning["file"].ends_with(".c")) {
      places.insert({warning["file"], leading_number(warning["line"]).value_or(0)});
    }
  }
  std::vector<Diagnostic> found;
  for (const source::Place& place : places) {
    append(found, messages_for(place, inspection));
  }
  return found;
}

bool MissingReturnScan::suspects(const LinkedObject& object) {
  const auto is_suspect = [&](const std::string& file) {
    if (!has_open_end_.contains(file)) {
      has_open_end_[file] = has_open_end(file, facts_);
    }
    return has_open_end_[file];
  };
  const Command compile = with_absolute_paths(object);
  if (sources_in_cxx(compile).empty() || std::ranges::none_of(facts_.project_files(compile), is_suspect)) {
    return false;
  }
  const auto trial = [&] { return std::string(trial_finds_missing_return(object, facts_) ? "yes" : "no"); };
  return store_.remember("lacks a return " + object.content.content_hash, stamp_, trial) == "yes";
}

}  // namespace nvmend
