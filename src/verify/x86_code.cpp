#include "verify/x86_code.h"

#include "base/pattern.h"
#include "source/lexer.h"
#include "toolchain/arm.h"
#include "toolchain/linked_objects.h"

namespace nvmend {
namespace {

/// A line with those that continue it, and with no comments.
struct LogicalLine {
  int number = 0;
  std::string text;
  std::string directive;  ///< The name of one that starts, divides or ends a conditional.
};

std::vector<LogicalLine> logical_lines(std::string_view text) {
  const Words conditionals{"if", "ifdef", "ifndef", "elif", "elifdef", "elifndef", "else", "endif"};
  std::vector<LogicalLine> lines;
  const char* end_of_last = nullptr;
  for (const source::Token& token : source::lex(text)) {
    if (token.starts_line) {
      lines.push_back({.number = token.line});
    }
    LogicalLine& line = lines.back();
    if (line.text == "#" && has(conditionals, token.text)) {
      line.directive = token.text;
    }
    const bool stands_apart = !token.starts_line && token.text.data() != end_of_last;
    line.text += concat(stands_apart ? " " : "", token.text);
    end_of_last = token.text.data() + token.text.size();
  }
  return lines;
}

/// One `#if`, up to its `#endif`.
struct X86Conditional {
  enum class Branch { for_x86, other };

  int line = 0;
  Branch branch = Branch::other;
  bool tests_word_size = false;
  bool has_x86_code = false;
  bool has_other_code = false;
  bool picks_type = false;
  bool was_negated = false;  ///< A branch so far is for what is not x86, so the `#else` is for x86.
  bool has_else = false;

  bool loses_code() const { return picks_type || (has_x86_code && !(has_else && has_other_code)); }
};

class X86CodeFinder {
 public:
  std::optional<int> find(std::string_view text) {
    if (!x86_.find(text) || pattern("knows-arm").find(text)) {
      return std::nullopt;
    }
    for (const auto& [number, line, directive] : logical_lines(text)) {
      if (directive.starts_with("if")) {
        open_.push_back({.line = number});
      }
      if (open_.empty()) {
        continue;
      }
      if (directive.empty()) {
        take_code(line);
      } else if (directive != "endif") {
        start_branch(directive, line);
      } else if (open_.back().loses_code()) {
        return open_.back().line;
      } else {
        open_.pop_back();
      }
    }
    return std::nullopt;
  }

 private:
  Pattern pattern(std::string_view key) const { return Pattern(knowledge_.require(key).text()); }

  void start_branch(const std::string& directive, const std::string& line) {
    X86Conditional& conditional = open_.back();
    const bool names_x86 = x86_.find(line).has_value();
    const bool is_negated = names_x86 && (directive.ends_with("ndef") || negated_x86_.find(line));
    const bool is_for_x86 = directive == "else" ? conditional.was_negated : names_x86 && !is_negated;
    conditional.branch = is_for_x86 ? X86Conditional::Branch::for_x86 : X86Conditional::Branch::other;
    conditional.was_negated |= is_negated;
    conditional.has_else |= directive == "else";
    conditional.tests_word_size |= names_x86 && word_size_test_.find(line);
  }

  void take_code(const std::string& line) {
    if (idle_.find(line)) {
      return;
    }
    for (X86Conditional& conditional : open_) {
      const bool is_for_x86 = conditional.branch == X86Conditional::Branch::for_x86;
      conditional.has_x86_code |= is_for_x86;
      conditional.has_other_code |= !is_for_x86;
      conditional.picks_type |= is_for_x86 && conditional.tests_word_size && word_size_type_.find(line);
    }
  }

  Yaml knowledge_ = arm_knowledge().require("conditionals");
  Pattern x86_ = pattern("x86");
  Pattern negated_x86_{R"(![\s(]*(defined[\s(]*)?)" + knowledge_.require("x86").text()};
  Pattern idle_ = pattern("idle");
  Pattern word_size_test_ = pattern("word-size-test");
  Pattern word_size_type_ = pattern("word-size-type");
  std::vector<X86Conditional> open_;
};

/// The sources that go into the program by other commands, and may have been compiled with no mend.
std::vector<Path> sources_beyond(const Command& command, Facts& facts) {
  std::vector<Path> sources;
  if (command.phase() == Phase::link) {
    for (const LinkedObject& object : objects_of_link(command, facts)) {
      if (!object.compile || !flags_for_signed_char(object.command_as_run()).empty()) {
        append(sources, sources_of_object(object, facts));
      }
    }
    return sources;
  }
  sources = facts.project().sources;
  for (const std::string& own : facts.sources_and_headers(command)) {
    std::erase(sources, facts.resolve(own));
  }
  return sources;
}

bool may_depend_on_sign_of_char(const Path& source, const Command& command, Facts& facts) {
  const Yaml knowledge = arm_knowledge();
  const Pattern plain(knowledge.require("plain-char").text());
  const Pattern harmless(knowledge.require("harmless-char").text());
  const Words files = facts.reach({source}, command.without_mends().list_values(Option::include_path));
  return std::ranges::any_of(files, [&](const std::string& file) {
    return !facts.is_library_header(file) && plain.find(harmless.replace_all(facts.read(file).value_or(""), ""));
  });
}

}  // namespace

std::optional<int> line_of_x86_only_code(std::string_view text) { return X86CodeFinder().find(text); }

std::optional<std::string> place_of_x86_only_code(const Command& command, Facts& facts) {
  X86CodeFinder finder;
  for (const std::string& file : facts.project_files(command)) {
    if (const auto line = finder.find(facts.read(file).value_or(""))) {
      return source::Place{Path(file).filename(), *line}.text();
    }
  }
  return std::nullopt;
}

Objection check_same_on_arm(const Inspection& inspection) {
  Facts& facts = inspection.facts;
  if (const auto place = place_of_x86_only_code(inspection.request, facts)) {
    return concat("the #if at ", *place, " has code for x86 and nothing like it for Arm");
  }
  // Under `nvmend run`, the link has the other files compiled again.
  if (facts.settings().session.is_on() || !was_given_signed_char(inspection.request, inspection.mended)) {
    return std::nullopt;
  }
  for (const Path& source : sources_beyond(inspection.mended, facts)) {
    if (may_depend_on_sign_of_char(source, inspection.mended, facts)) {
      return concat(source.filename().string(), " may need x86's signed char too, which only `nvmend run` can give it");
    }
  }
  return std::nullopt;
}

}  // namespace nvmend
