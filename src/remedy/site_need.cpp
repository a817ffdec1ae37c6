#include "remedy/site_need.h"

#include <set>

#include "source/token_pattern.h"

namespace nvmend {
namespace {

bool next_block_returns_value(const source::Tokens& tokens, size_t from) {
  int depth = 0;
  for (size_t at = from; at + 1 < tokens.size(); ++at) {
    if (tokens[at].is("return") && !tokens[at + 1].is(";")) {
      return true;
    }
    depth += tokens[at].is("{") ? 1 : 0;
    if (tokens[at].is("}") && --depth <= 0) {
      break;
    }
  }
  return false;
}

bool is_in_function(const SearchedFile& file, size_t at) {
  const source::Scope* scope = source::scope_around(file.scopes, at);
  return scope != nullptr && scope->kind == source::Scope::Kind::function;
}

/// Calls `look` with the tokens and the scope of each class of the project.
template <class Look>
void look_at_classes(SearchedFiles& files, const Look& look) {
  for (const SearchedFile* file : files.project()) {
    for (const source::Scope& scope : file->scopes) {
      if (scope.kind == source::Scope::Kind::type) {
        look(file->source.tokens(), scope);
      }
    }
  }
}

}  // namespace

bool SiteNeed::is_met_at(const SearchedFile& file, size_t at) {
  if (needs_ == "global") {
    return has(homes(), "");
  }
  if (needs_ == "declared") {
    return homes().size() == 1 && is_in_reach(homes().front());
  }
  if (needs_ == "no-statement") {
    return !may_be_in_function(file, at);
  }
  if (needs_.starts_with("inherited") || needs_ == "library-base") {
    return is_inherited_at(file, at);
  }
  const source::Scope* scope = source::scope_around(file.scopes, at);
  if (needs_ == "returns-value") {
    return next_block_returns_value(file.source.tokens(), at);
  }
  if (needs_.empty() || scope == nullptr) {
    return needs_.empty();
  }
  const bool is_function = scope->kind == source::Scope::Kind::function;
  if (needs_ == "own-class") {
    return !is_function && file.source.tokens()[at].is(scope->name);
  }
  return is_function && at + 1 == scope->body.end && scope->name.starts_with(name_);
}

/// Whether the bare name can mean that namespace's. If not, the source has meant the name of some library.
bool SiteNeed::is_in_reach(const std::string& home) {
  if (home.empty()) {
    return true;
  }
  const std::string innermost = home.substr(home.rfind(':') + 1);
  // A call also finds the namespaces of its arguments; the compiler then lists that function as a candidate.
  if (Pattern(concat("\\b", innermost, "::", name_, "\\b")).find(error_.detail)) {
    return true;
  }
  const source::TokenPattern opening(concat("using namespace ::? SCOPE? [[ ", innermost, " ]] ;"));
  const source::TokenPattern taking(concat("using ::? SCOPE? [[ ", innermost, " ]] :: ", name_, " ;"));
  return std::ranges::any_of(files_.project(), [&](const SearchedFile* file) {
    return !opening.find_all(file->source.tokens()).empty() || !taking.find_all(file->source.tokens()).empty();
  });
}

/// A macro's text is wherever the macro is used, also by another macro.
bool SiteNeed::may_be_in_function(const SearchedFile& file, size_t at) {
  Words macros{std::string(macro_around(file.source.tokens(), at))};
  if (macros.front().empty()) {
    return is_in_function(file, at);
  }
  for (size_t next = 0; next < macros.size(); ++next) {
    for (const SearchedFile* user : files_.project()) {
      for (const size_t use : source::uses_of(user->source.tokens(), macros[next])) {
        const std::string outer(macro_around(user->source.tokens(), use));
        if (!outer.empty()) {
          add_once(macros, outer);
        } else if (is_in_function(*user, use)) {
          return true;
        }
      }
    }
  }
  return false;
}

const Words& SiteNeed::homes() {
  if (!homes_) {
    Words all;
    for (const SearchedFile* file : files_.project()) {
      for (const std::string& path : source::namespaces_declaring(file->source.tokens(), name_)) {
        add_once(all, path);
      }
    }
    homes_ = has(all, "") ? Words{""} : all;
  }
  return *homes_;
}

bool SiteNeed::is_inherited_at(const SearchedFile& file, size_t at) {
  const source::Scope* scope = source::declaration_around(file.scopes, at);
  const std::string owner = class_around(file, at);
  if (scope == nullptr || owner.empty()) {
    return false;
  }
  const bool is_function = scope->kind == source::Scope::Kind::function;
  if (needs_ == "library-base") {
    const auto is_named = [&](const std::string& base) { return has(split(name_, " "), base); };
    return std::ranges::any_of(bases_of(owner), is_named);
  }
  if (!members_.contains(owner)) {
    members_[owner] = member_inherited_by(owner);
  }
  if (needs_ == "inherited") {
    return is_function && members_[owner] == source::Member::of_object;
  }
  return members_[owner] == (needs_ == "inherited-type" ? source::Member::type : source::Member::shared);
}

/// With their bases, the nearest first.
Words SiteNeed::bases_of(const std::string& owner) {
  Words classes{owner};
  for (size_t next = 0; next < classes.size(); ++next) {
    look_at_classes(files_, [&](const source::Tokens& /*tokens*/, const source::Scope& type) {
      for (const std::string& base : type.name == classes[next] ? type.bases : Words{}) {
        add_once(classes, base);
      }
    });
  }
  return {classes.begin() + 1, classes.end()};
}

/// A base that the project does not define may be a template's parameter, and so stands for any class. Where the
/// classes differ, the name counts as the object's: `Class::name()` would pass over an override.
source::Member SiteNeed::member_inherited_by(const std::string& owner) {
  const Words bases = bases_of(owner);
  Words undefined = bases;
  std::set<source::Member> in_bases;
  std::set<source::Member> in_others;
  look_at_classes(files_, [&](const source::Tokens& tokens, const source::Scope& type) {
    std::erase(undefined, type.name);
    const source::Member member = source::member_named(tokens, type, name_);
    if (member != source::Member::none && type.name != owner) {
      (has(bases, type.name) ? in_bases : in_others).insert(member);
    }
  });
  const std::set<source::Member>& members = in_bases.empty() && !undefined.empty() ? in_others : in_bases;
  if (members.empty()) {
    return source::Member::none;
  }
  return members.size() == 1 ? *members.begin() : source::Member::of_object;
}

}  // namespace nvmend
