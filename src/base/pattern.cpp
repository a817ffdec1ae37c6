#include "base/pattern.h"

#include <re2/filtered_re2.h>
#include <re2/re2.h>
#include <re2/set.h>

#include <numeric>

#include "base/error.h"

namespace nvmend {
namespace {

// Shorter pieces are in nearly every message.
constexpr int shortest_keyword = 3;

std::span<const std::string_view> built_in_keywords(std::string_view expression) {
  const auto patterns = built_in_patterns();
  const auto found = std::ranges::lower_bound(patterns, expression, {}, &BuiltInPattern::expression);
  if (found == patterns.end() || found->expression != expression) {
    return {};
  }
  return found->keywords;
}

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char letter) { return letter < 0x80; });
}

}  // namespace

bool has_keyword(std::string_view text, std::span<const std::string_view> keywords) {
  if (keywords.empty()) {
    return true;
  }
  const std::string lowered = lower_case(text);
  return std::ranges::any_of(keywords, [&](std::string_view keyword) { return contains(lowered, keyword); });
}

class Pattern::Expression {
 public:
  explicit Expression(std::string text) : text_(std::move(text)), keywords_(built_in_keywords(text_)) {}

  const std::string& text() const { return text_; }

  const RE2& compiled() {
    if (!compiled_) {
      compiled_.emplace(text_, RE2::Quiet);
    }
    if (!compiled_->ok()) {
      throw Error(concat("not a valid pattern: ", compiled_->error()));
    }
    return *compiled_;
  }

  bool may_match(std::string_view text) const { return compiled_ || has_keyword(text, keywords_); }

 private:
  std::string text_;
  std::span<const std::string_view> keywords_;
  std::optional<RE2> compiled_;
};

Pattern::Pattern(const std::string& expression) : expression_(std::make_shared<Expression>(expression)) {}

void Pattern::check() const { expression_->compiled(); }

Words Pattern::keywords() const {
  re2::FilteredRE2 filter(shortest_keyword);
  int id = 0;
  if (filter.Add(expression_->text(), RE2::Quiet, &id) != RE2::NoError) {
    return {};
  }
  Words atoms;
  filter.Compile(&atoms);
  // RE2 knows the case of all letters, and `has_keyword` that of ASCII alone.
  if (!std::ranges::all_of(atoms, is_ascii)) {
    return {};
  }
  // RE2 tells only whether a set of atoms could be enough for a match. So gather as many as are still not enough: a
  // match needs one of the others. The short ones go first, which leaves the long and rare ones.
  std::vector<int> order(atoms.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int atom) { return atoms[atom].size(); });
  std::vector<int> not_enough;
  Words keywords;
  for (const int atom : order) {
    not_enough.push_back(atom);
    std::vector<int> possible;
    filter.AllPotentials(not_enough, &possible);
    if (!possible.empty()) {
      not_enough.pop_back();
      keywords.push_back(atoms[atom]);
    }
  }
  return keywords;
}

Words Pattern::capture_names() const {
  Words names;
  for (std::string_view rest = expression_->text(); !(rest = after(rest, "(?P<")).empty();) {
    names.emplace_back(rest.substr(0, rest.find('>')));
  }
  return names;
}

std::optional<Slots> Pattern::find_from(std::string_view text, size_t& position) const {
  if (position == 0 && !expression_->may_match(text)) {
    return std::nullopt;
  }
  const RE2& compiled = expression_->compiled();
  std::vector<re2::StringPiece> groups(compiled.NumberOfCapturingGroups() + 1);
  if (position > text.size() || !compiled.Match({text.data(), text.size()}, position, text.size(), RE2::UNANCHORED,
                                                groups.data(), static_cast<int>(groups.size()))) {
    return std::nullopt;
  }
  position = groups[0].data() - text.data() + std::max<size_t>(groups[0].size(), 1);
  Slots captures;
  // By index, since alternatives may give their groups one name.
  for (const auto& [index, name] : compiled.CapturingGroupNames()) {
    if (groups[index].data() != nullptr) {
      captures.try_emplace(name, groups[index].begin(), groups[index].end());
    }
  }
  return captures;
}

std::optional<Slots> Pattern::find(std::string_view text) const {
  size_t position = 0;
  return find_from(text, position);
}

std::vector<Slots> Pattern::find_all(std::string_view text) const {
  std::vector<Slots> matches;
  size_t position = 0;
  while (auto captures = find_from(text, position)) {
    matches.push_back(std::move(*captures));
  }
  return matches;
}

std::string Pattern::replace_all(std::string text, const std::string& replacement) const {
  if (expression_->may_match(text)) {
    RE2::GlobalReplace(&text, expression_->compiled(), replacement);
  }
  return text;
}

size_t Pattern::length_at_start(std::string_view text) const {
  re2::StringPiece match;
  return expression_->compiled().Match({text.data(), text.size()}, 0, text.size(), RE2::ANCHOR_START, &match, 1)
             ? match.size()
             : 0;
}

struct PatternSet::Set : RE2::Set {
  using RE2::Set::Set;

  // Many rules share an expression, and each copy would slow down every new state of the automaton.
  std::map<std::string, int> index_of;
  std::vector<std::vector<int>> patterns_with;  ///< By the index of their expression.
  int pattern_count = 0;
};

PatternSet::PatternSet() {
  RE2::Options options(RE2::Quiet);
  options.set_max_mem(int64_t{96} << 20);
  set_ = std::make_unique<Set>(options, RE2::UNANCHORED);
}

PatternSet::~PatternSet() = default;

void PatternSet::add(const Pattern& pattern) {
  const std::string& expression = pattern.expression_->text();
  const auto [entry, is_new] = set_->index_of.try_emplace(expression, -1);
  if (is_new) {
    std::string problem;
    entry->second = set_->Add(expression, &problem);
    if (entry->second < 0) {
      throw Error(concat("not a valid pattern: ", problem));
    }
    set_->patterns_with.emplace_back();
  }
  set_->patterns_with[entry->second].push_back(set_->pattern_count++);
}

void PatternSet::compile() {
  if (!set_->Compile()) {
    throw Error("the patterns of the rules are too large");
  }
}

std::vector<int> PatternSet::matches(std::string_view text) const {
  std::vector<int> expressions;
  set_->Match({text.data(), text.size()}, &expressions);
  std::vector<int> indices;
  for (const int expression : expressions) {
    append(indices, set_->patterns_with[expression]);
  }
  return indices;
}

}  // namespace nvmend
