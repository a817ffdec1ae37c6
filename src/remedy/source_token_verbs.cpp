// The verb `edit-source`, which replaces the tokens that a rule describes, at the places of its errors.
#include <set>

#include "remedy/site_need.h"

namespace nvmend {
namespace {

/// On one line, and short enough for a note.
std::string excerpt_of(std::string_view text) {
  constexpr size_t most_letters = 48;
  const std::string line = join(split(text, " \t\r\n"), " ");
  return line.size() > most_letters ? line.substr(0, most_letters) + "..." : line;
}

/// nvcc reports an error in a macro's arguments, such as the lambda of AT_DISPATCH, on the line of the macro's name.
int last_line_of_macro_call(const EditableSource& file, int line) {
  const source::Tokens& tokens = file.tokens();
  const Pattern macro_name("^[A-Z][A-Z0-9_]+$");
  int last = line;
  for (size_t at = 0; at + 1 < tokens.size(); ++at) {
    if (file.line_of(at) != line || !tokens[at + 1].is("(") || !macro_name.find(tokens[at].text)) {
      continue;
    }
    if (const size_t end = source::partner_of(tokens, at + 1); end < tokens.size()) {
      last = std::max(last, file.line_of(end));
    }
  }
  return last;
}

class TokenEditor {
 public:
  explicit TokenEditor(const VerbContext& context)
      : context_(context),
        where_(context.argument.text_at("where", "error")),
        files_(context),
        need_(context.argument, context.match.evidence, files_) {}

  Proposal propose() {
    if (where_ == "project") {
      choose_in_project();
    } else {
      choose_at_errors();
    }
    return context_.choice == 0 || has_further_choice_ ? change() : std::nullopt;
  }

 private:
  const Sites& sites_in(SearchedFile& file) {
    if (!searched_.insert(&file).second) {
      return file.sites;
    }
    const Words patterns = context_.argument.require("find").texts();
    const Words forms = context_.argument.require("put").texts();
    if (forms.size() != 1 && forms.size() != patterns.size()) {
      context_.argument.fail("put needs one text, or one for each pattern of find");
    }
    const source::Tokens& tokens = file.source.tokens();
    for (size_t index = 0; index < patterns.size(); ++index) {
      for (const source::TokenMatch& match : source::TokenPattern(patterns[index]).find_all(tokens)) {
        if (!need_.is_met_at(file, match.marked.begin)) {
          continue;
        }
        const std::string form = with_scopes(forms[forms.size() == 1 ? 0 : index], file, match.marked.begin);
        if (const auto replacement = source::replacement_for(tokens, match, form)) {
          file.sites.push_back({match.whole, *replacement});
        }
      }
    }
    std::ranges::stable_sort(file.sites, {}, [](const Site& site) { return site.replacement.span.begin; });
    return file.sites;
  }

  std::string with_scopes(const std::string& form, const SearchedFile& file, size_t at) {
    const std::string with_class = replace_all(form, "$CLASS", class_around(file, at));
    return context_.argument.text_at("needs") == "declared"
               ? replace_all(with_class, "$NAMESPACE", need_.homes().front())
               : with_class;
  }

  void choose_in_project() {
    const Pattern wanted(context_.argument.text_at("files"));
    for (SearchedFile* file : files_.project()) {
      if (wanted.find(file->name)) {
        file->choose(sites_in(*file));
      }
    }
  }

  void choose_at_errors() {
    const Match& first = context_.match;
    SearchedFile* file = first.evidence.file.empty() ? nullptr : files_.open(first.evidence.file);
    if (file == nullptr) {
      return;
    }
    if (where_ == "file") {
      file->choose(sites_in(*file));
      return;
    }
    for (const Match& match : context_.matches) {
      if (match.slots == first.slots && match.evidence.file == first.evidence.file) {
        choose_at(*file, match.evidence);
      }
    }
  }

  void choose_at(SearchedFile& file, const Diagnostic& error) {
    Sites sites = sites_in(file);
    // Further on in a macro's arguments, a name may mean something else than the one that the project declares.
    const bool takes_macro_call = where_ == "line" && context_.argument.text_at("needs") != "declared";
    const int last_line = takes_macro_call ? last_line_of_macro_call(file.source, error.line) : error.line;
    std::erase_if(sites, [&](const Site& site) {
      return last_line < file.source.line_of(site.whole.begin) || error.line > file.source.line_of(site.whole.end - 1);
    });
    if (sites.empty()) {
      choose_in_macro(file, error.line);
    } else if (where_ == "function") {
      const size_t start = position_of_error(file.source, error, context_).value_or(0);
      const auto at_error =
          std::ranges::find(sites, start, [](const Site& site) { return site.replacement.span.begin; });
      file.choose(rest_of_function(file, at_error != sites.end() ? *at_error : sites.front()));
    } else if (const auto at = where_ == "line" ? std::nullopt : position_of_error(file.source, error, context_)) {
      // For `bool b = x`, Clang points at the name.
      std::erase_if(sites, [&](const Site& site) { return *at + 1 < site.whole.begin || *at >= site.whole.end; });
      file.choose(sites.empty() ? sites : Sites{sites.front()});
    } else {
      file.choose(with_no_position(sites));
    }
  }

  Sites with_no_position(const Sites& sites) {
    if (sites.size() == 1 || where_ == "line" || where_ == "function") {
      return sites;
    }
    if (where_ != "each-in-turn" || context_.choice > sites.size()) {
      return {};
    }
    has_further_choice_ = true;
    return context_.choice == 0 ? sites : Sites{sites[context_.choice - 1]};
  }

  /// GCC names an undeclared name only once in a function. From a local declaration on, it may mean something else.
  static Sites rest_of_function(const SearchedFile& file, const Site& first) {
    const source::Scope* function = source::declaration_around(file.scopes, first.replacement.span.begin);
    Sites sites{first};
    for (const Site& site : file.sites) {
      const size_t at = site.replacement.span.begin;
      if (at <= first.replacement.span.begin) {
        continue;
      }
      if (function == nullptr || at >= function->body.end || declares_name_at(file.source.tokens(), at)) {
        break;
      }
      sites.push_back(site);
    }
    return sites;
  }

  /// After `const` and the like comes a type's name. A declaration that this misses cannot compile once it is edited.
  static bool declares_name_at(const source::Tokens& tokens, size_t at) {
    const Words specifiers{"const", "static", "inline", "virtual", "typedef", "constexpr"};
    return source::declares_value(tokens, at) && !has(specifiers, tokens[at - 1].text);
  }

  /// Clang and nvcc give the line on which a macro is used. It is edited if no other macro of that line fits.
  void choose_in_macro(const SearchedFile& user, int line) {
    std::set<std::string_view> names;
    for (size_t at = 0; at < user.source.tokens().size(); ++at) {
      if (user.source.line_of(at) == line) {
        names.insert(user.source.tokens()[at].text);
      }
    }
    std::set<std::string_view> macros;
    std::map<SearchedFile*, Sites> found;
    for (SearchedFile* file : files_.project()) {
      for (const Site& site : sites_in(*file)) {
        const std::string_view macro = macro_around(file->source.tokens(), site.replacement.span.begin);
        if (names.contains(macro)) {
          macros.insert(macro);
          found[file].push_back(site);
        }
      }
    }
    for (const auto& [file, sites] : found) {
      file->choose(macros.size() == 1 ? with_no_position(sites) : Sites{});
    }
  }

  Proposal change() {
    Change change;
    Words names;
    size_t count = 0;
    for (const auto& [path, file] : files_.opened()) {
      if (file.chosen.empty() && !is_changed_by_build(file)) {
        continue;
      }
      const std::string& text = file.source.text();
      append(change.edits,
             file.source.replace(text, source::with_replacements(text, file.source.tokens(), file.chosen)).edits);
      names.push_back(path.filename());
      if (count == 0 && !file.chosen.empty()) {
        change.description = wording_of(file, file.chosen.front());
      }
      count += file.chosen.size();
    }
    if (names.empty()) {
      return std::nullopt;
    }
    const bool is_one = count == 1 && context_.matches.front().slots == context_.matches.back().slots &&
                        context_.matches.front().evidence.file == context_.matches.back().evidence.file;
    change.description = count == 0 ? concat("compiled the copy of ", join(names, ", "), " that this build has changed")
                                    : concat(change.description, is_one ? "" : ", and likewise at each such place");
    return change;
  }

  /// Whether the place of the error is edited already, in the copy that another file of the build has made.
  bool is_changed_by_build(const SearchedFile& file) const {
    if (file.name != context_.match.evidence.file) {
      return false;
    }
    const auto own = EditableSource::open(file.name, context_);
    const auto line = static_cast<size_t>(context_.match.evidence.line - 1);
    const std::vector<std::string_view> lines = lines_of(file.source.text());
    const std::vector<std::string_view> own_lines = own ? lines_of(own->text()) : lines;
    return line < std::min(lines.size(), own_lines.size()) && lines[line] != own_lines[line];
  }

  static std::string wording_of(const SearchedFile& file, const source::Replacement& replacement) {
    const std::string before = excerpt_of(source::text_of(file.source.tokens(), replacement.span));
    const std::string now = excerpt_of(replacement.text);
    return concat("compiled a copy of ", Path(file.name).filename().string(), " whose line ",
                  std::to_string(file.source.line_of(replacement.span.begin)),
                  now.empty() ? " lacks '" : concat(" has '", now, "' for '"), before, "'");
  }

  const VerbContext& context_;
  std::string where_;
  SearchedFiles files_;
  SiteNeed need_;
  std::set<const SearchedFile*> searched_;
  bool has_further_choice_ = false;
};

}  // namespace

Proposal edit_source(const VerbContext& context) { return TokenEditor(context).propose(); }

}  // namespace nvmend
