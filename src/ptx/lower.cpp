#include "ptx/lower.h"

#include <algorithm>
#include <exception>
#include <map>
#include <optional>

#include "base/embedded.h"
#include "ptx/form.h"
#include "ptx/match.h"
#include "ptx/registers.h"
#include "ptx/scanner.h"

namespace nvmend::ptx {
namespace {

using Kind = Statement::Kind;

/// The file of steps that replacements share. It is no family.
constexpr std::string_view shared_steps = "steps";
constexpr int deepest_replacement = 12;

/// Empty for a file that holds no lowerings.
std::string_view family_of(const EmbeddedFile& file) {
  const std::string_view name = after(file.name, "config/ptx/");
  return name.substr(0, name.find('.'));
}

/// PTX begins with `.version` and `.target`.
std::optional<Level> level_of(std::string_view text) {
  Scanner scanner(text);
  const Statement version = scanner.next();
  const Statement target = scanner.next();
  if (version.name != ".version" || target.name != ".target") {
    return std::nullopt;
  }
  const Level level{target_number(plain_text(target.text)),
                    version_number(trim(after(plain_text(version.text), ".version")))};
  return level.target != 0 && level.version != 0 ? std::optional(level) : std::nullopt;
}

class Lowering {
 public:
  Lowering(Level level, Words families, std::string prefix)
      : families_(std::move(families)), prefix_(std::move(prefix)) {
    for (const EmbeddedFile& file : embedded_files()) {
      if (!family_of(file).empty()) {
        add_forms(read_forms(family_of(file), file.text), level);
      }
    }
  }

  /// Where a statement comes from. Ours may be lowered by any family, and the user's only by the chosen ones.
  struct Origin {
    bool is_ours = false;
    int depth = 0;
  };

  /// Nothing if the text cannot be read, or holds a step that fits no form.
  std::optional<std::string> rewrite(std::string_view text, Origin origin) {
    const size_t outer_scopes = registers_.depth();
    std::string result;
    const char* copied = text.data();
    bool readable = true;
    Scanner scanner(text);
    for (Statement statement = scanner.next(); readable && statement.kind != Kind::end; statement = scanner.next()) {
      if (statement.kind != Kind::instruction) {
        readable = follow(statement, outer_scopes);
      } else if (const auto replacement = replace(statement, origin)) {
        result.append(copied, statement.text.data()).append(*replacement);
        result.append(static_cast<size_t>(std::ranges::count(statement.text, '\n')), '\n');
        copied = statement.text.data() + statement.text.size();
      } else {
        readable = !origin.is_ours || !statement.name.starts_with('_');
      }
    }
    for (; registers_.depth() > outer_scopes; registers_.close_scope()) {
      readable = false;
    }
    return readable ? std::optional(std::move(result.append(copied, text.data() + text.size()))) : std::nullopt;
  }

 private:
  void add_forms(const std::vector<Form>& forms, Level level) {
    for (const Form& form : forms) {
      for (const std::string& name : form.applies_to(level) ? form.name.spellings : Words{}) {
        forms_[name].push_back(form);
      }
    }
  }

  /// Keeps track of scopes and registers. False if the statement cannot be read.
  bool follow(const Statement& statement, size_t outer_scopes) {
    if (statement.kind == Kind::open_scope) {
      registers_.open_scope();
    } else if (statement.kind == Kind::close_scope) {
      return registers_.depth() > outer_scopes && registers_.close_scope();
    } else if (statement.name == ".reg") {
      registers_.declare(statement.text);
    }
    return statement.kind != Kind::unreadable;
  }

  std::optional<std::string> replace(const Statement& statement, Origin origin) {
    const auto forms = forms_.find(statement.name);
    if (forms == forms_.end() || origin.depth > deepest_replacement) {
      return std::nullopt;
    }
    const auto is_allowed = [&](const Form& form) {
      return origin.is_ours || (has(families_, form.family) && !statement.name.starts_with('_'));
    };
    const auto instruction =
        std::ranges::any_of(forms->second, is_allowed) ? parse_instruction(statement.text) : std::nullopt;
    for (const Form& form : forms->second) {
      if (const auto slots = instruction && is_allowed(form) ? match(form, *instruction, registers_) : std::nullopt) {
        // A form that only edits a modifier hands back the user's own instruction.
        return rewrite(replacement(form, *slots, instruction->guard),
                       {origin.is_ours || !form.takes_other_modifiers, origin.depth + 1});
      }
    }
    return std::nullopt;
  }

  std::string replacement(const Form& form, const Slots& slots, const std::string& guard) {
    const std::string prefix = concat(prefix_, std::to_string(++replacements_), "_");
    std::string body = expand(form, slots, prefix);
    const auto places_guard = [](std::string_view line) { return contains(line, "$guard"); };
    if (!guard.empty() && !body.empty() && std::ranges::none_of(form.body, places_guard)) {
      const std::string opposite = guard.starts_with('!') ? guard.substr(1) : "!" + guard;
      return concat("{ @", opposite, " bra ", prefix, "skip; ", body, " ", prefix, "skip: }");
    }
    return contains(body, prefix) ? concat("{ ", body, " }") : body;
  }

  Words families_;
  std::string prefix_;
  std::map<std::string, std::vector<Form>, std::less<>> forms_;
  Registers registers_;
  size_t replacements_ = 0;
};

}  // namespace

Words family_names() {
  Words names;
  for (const EmbeddedFile& file : embedded_files()) {
    if (!family_of(file).empty() && family_of(file) != shared_steps) {
      names.emplace_back(family_of(file));
    }
  }
  return names;
}

std::string lower(std::string_view text, const Words& families) {
  try {
    if (const auto level = level_of(text)) {
      // The names of new registers and labels must hide none of the file's.
      const std::string prefix = contains(text, "nvmend") ? concat("nvmend", hash_of(text), "_") : "nvmend";
      if (auto lowered = Lowering(*level, families, prefix).rewrite(text, {})) {
        return std::move(*lowered);
      }
    }
  } catch (const std::exception&) {
    return std::string(text);  // ptxas then gives its own error.
  }
  return std::string(text);
}

}  // namespace nvmend::ptx
