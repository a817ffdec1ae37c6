#include "patch/flag_spelling.h"

#include "base/pattern.h"

namespace nvmend {
namespace {

constexpr std::string_view word_gaps = " \t\r\n\\\"',;";

bool is_one_of(std::string_view text, size_t at, std::string_view letters) {
  return at >= text.size() || letters.find(text[at]) != std::string_view::npos;
}

/// The end of the words, if they start at that position. A shell takes away the quotes inside a word.
std::optional<size_t> end_of_words(std::string_view text, size_t at, const Words& words) {
  const size_t first = at;
  for (const std::string& word : words) {
    const size_t start = std::min(text.find_first_not_of(word_gaps, at), text.size());
    if (start == at && &word != words.data()) {
      return std::nullopt;
    }
    at = start;
    size_t quotes = 0;
    for (const char letter : word) {
      for (; at < text.size() && text[at] != letter && is_one_of(text, at, "\\\""); ++at) {
        quotes += text[at] == '"' ? 1 : 0;
      }
      if (at >= text.size() || text[at++] != letter) {
        return std::nullopt;
      }
    }
    if (quotes % 2 == 1) {
      at = std::min(text.find('"', at), text.size() - 1) + 1;
    }
  }
  // As in -Xptxas "-O2 -v", where the quote has opened between the words.
  const bool is_at_quote = at < text.size() && is_one_of(text, at, "\"'");
  if (is_at_quote && std::ranges::count(text.substr(first, at - first), text[at]) % 2 == 1) {
    ++at;
  }
  return is_one_of(text, at, " \t\r\n\\\"';)]>") ? std::optional(at) : std::nullopt;
}

/// The quote around it, if it is a string by itself.
std::string quote_around(std::string_view text, TextSpan span) {
  const bool is_quoted = span.begin > 0 && span.end < text.size() && text[span.begin - 1] == text[span.end] &&
                         is_one_of(text, span.end, "\"'");
  return is_quoted ? std::string(1, text[span.end]) : "";
}

/// make keeps the quotes of a variable's value, so the shell would read what they hold as one word.
bool is_value_of_make(const BuildFile& file, TextSpan span) {
  if (file.language != "make") {
    return false;
  }
  const size_t start = file.text.rfind('\n', span.begin) + 1;
  const Pattern assignment(R"(^[^\t=]+=\s*["']$)");
  return assignment.find(file.text.substr(start, span.begin - start)).has_value();
}

/// Quotes make one word of what they hold, if they stand in nvcc's own command.
bool is_quoted_for_nvcc(const BuildFile& file, TextSpan span) {
  if ((file.language != "make" && file.language != "shell") || quote_around(file.text, span).empty()) {
    return false;
  }
  const Pattern in_command(R"((?i)nvcc[)}"]*([ \t]|\\\n)(([^\n;|&]|\\\n)*\s)?["']\z)");
  const std::string_view before = std::string_view(file.text).substr(0, span.begin);
  return in_command.find(before).has_value();
}

std::string separator_at(const BuildFile& file, TextSpan span) {
  const std::string quote = quote_around(file.text, span);
  if (!quote.empty() && (file.language == "python" || file.language == "other")) {
    return concat(quote, ", ", quote);
  }
  if (!quote.empty() && (is_value_of_make(file, span) || is_quoted_for_nvcc(file, span))) {
    return concat(quote, " ", quote);
  }
  const bool is_in_list = (span.begin > 0 && file.text[span.begin - 1] == ';') || file.text[span.end] == ';';
  return is_in_list && file.language == "cmake" ? ";" : " ";
}

/// With what would be left over: its quotes, a separator, or a line that has nothing else.
TextSpan with_surroundings(const BuildFile& file, TextSpan span) {
  const std::string& text = file.text;
  const bool has_commas = file.language == "python" || file.language == "other";
  if (has_commas && !quote_around(text, span).empty()) {
    span = {span.begin - 1, span.end + 1};
    span.end += text[span.end] == ',' ? 1 : 0;
  } else if (is_quoted_for_nvcc(file, span)) {
    span = {span.begin - 1, span.end + 1};
  } else if (file.language == "cmake" && text[span.end] == ';') {
    return {span.begin, span.end + 1};
  }
  const size_t start = text.rfind('\n', span.begin) + 1;
  const size_t end = std::min(text.find('\n', span.end), text.size());
  const std::string_view rest = trim(std::string_view(text).substr(span.end, end - span.end));
  const bool starts_line = trim(std::string_view(text).substr(start, span.begin - start)).empty();
  if (starts_line && end < text.size() &&
      (rest == "\\" || (rest.empty() && file.language != "make" && file.language != "shell"))) {
    return {start, end + 1};
  }
  // Spaces before a line's end may stand for a comment.
  if (text[span.end] == ' ' && !rest.empty()) {
    ++span.end;
  }
  return span;
}

/// Neighbours that both go become one edit, and the last of a line takes the space before it along.
void tidy_removals(FileEdits& edits, const std::string& text) {
  FileEdits tidy;
  for (const FileEdit& edit : edits) {
    if (!tidy.empty() && tidy.back().end == edit.begin && tidy.back().text.empty() && edit.text.empty()) {
      tidy.back().end = edit.end;
    } else {
      tidy.push_back(edit);
    }
  }
  for (size_t at = 0; at < tidy.size(); ++at) {
    FileEdit& edit = tidy[at];
    if (!edit.text.empty() || edit.begin == 0 || is_one_of(text, edit.end - 1, " \n") ||
        !is_one_of(text, edit.end, "\r\n\"')]")) {
      continue;
    }
    const size_t floor = at == 0 ? 0 : tidy[at - 1].end;
    size_t begin = std::max(text.find_last_not_of(" \t;", edit.begin - 1) + 1, floor);
    // The line before would go on into an empty one.
    if (begin >= floor + 2 && text.compare(begin - 2, 2, "\\\n") == 0) {
      begin = std::max(text.find_last_not_of(" \t", begin - 3) + 1, floor);
    }
    // Spaces at the start of a line may stand for a comment.
    edit.begin = begin > 0 && text[begin - 1] == '\n' ? edit.begin : begin;
  }
  edits = tidy;
}

bool is_name_letter(char letter) { return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_'; }

}  // namespace

FileEdits respell_flag(const BuildFile& file, const Words& old_words, const Words& new_words) {
  FileEdits edits;
  const std::string& text = file.text;
  if (old_words.empty() || old_words[0].empty()) {
    return edits;
  }
  for (size_t at = text.find(old_words[0][0]); at != std::string::npos; at = text.find(old_words[0][0], at + 1)) {
    const bool starts_word = at == 0 || is_one_of(text, at - 1, " \t\n\"'=(;:[");
    const auto end = starts_word ? end_of_words(text, at, old_words) : std::nullopt;
    if (!end) {
      continue;
    }
    const TextSpan span = new_words.empty() ? with_surroundings(file, {at, *end}) : TextSpan{at, *end};
    edits.push_back({file.path, span.begin, span.end, join(new_words, separator_at(file, {at, *end}))});
    at = span.end - 1;
  }
  return edits;
}

FileEdits respell_flag(const std::vector<BuildFile>& files, const Words& old_words, const Words& new_words) {
  FileEdits edits;
  for (const BuildFile& file : files) {
    append(edits, respell_flag(file, old_words, new_words));
  }
  return edits;
}

FileEdits tidied(FileEdits edits, const std::vector<BuildFile>& files) {
  std::ranges::stable_sort(edits, {}, &FileEdit::begin);
  FileEdits all;
  for (const BuildFile& file : files) {
    FileEdits of_file;
    for (const FileEdit& edit : edits) {
      if (edit.path == file.path) {
        add_once(of_file, edit);
      }
    }
    tidy_removals(of_file, file.text);
    append(all, of_file);
  }
  return all;
}

std::vector<TextSpan> places_of_standard(const BuildFile& file, const std::string& number, const Yaml& knowledge) {
  const std::string names = knowledge.require("standard-names").text_at(number, number);
  return spans_of(file.text, knowledge.require("standard-lead").text(), concat("(?:", names, ")\\b"));
}

std::vector<std::vector<SpelledTarget>> target_lists_in(const BuildFile& file, const Yaml& knowledge) {
  const Pattern is_list_name(knowledge.require("target-list-name").text());
  const Words fillers = knowledge.require("target-list-fillers").texts();
  const Pattern item(
      R"(\A(?P<item>(?P<prefix>sm_|compute_)?(?P<digits>\d{1,2}\.\d|\d{2,3})[af]?(-real|-virtual|\+PTX)?)([^\w.]|$))");
  const std::string& text = file.text;
  std::vector<std::vector<SpelledTarget>> lists;
  for (size_t at = 0; at < text.size();) {
    const size_t start = at;
    at = std::find_if_not(text.begin() + static_cast<long>(at), text.end(), is_name_letter) - text.begin();
    // A variable that is read is compared with the number, and not given it.
    const bool is_read = start > 0 && is_one_of(text, start - 1, "${");
    if (at == start || is_read || !is_list_name.find(text.substr(start, at - start))) {
      at += at == start ? 1 : 0;
      continue;
    }
    std::vector<SpelledTarget> list;
    for (size_t next = at;;) {
      const size_t begin = std::min(text.find_first_not_of(" \t\r\n\\\"',;=:?+[]", next), text.size());
      const std::string_view rest = std::string_view(text).substr(begin, 32);
      const std::string word(rest.begin(), std::find_if_not(rest.begin(), rest.end(), is_name_letter));
      auto found = contains(text.substr(next, begin - next), "==") ? std::nullopt : item.find(rest);
      if (found) {
        const size_t digits = begin + (*found)["prefix"].size();
        const int number = leading_number(replace_all((*found)["digits"], ".", "")).value_or(0);
        at = next = begin + (*found)["item"].size();
        list.push_back({{begin, next}, {digits, digits + (*found)["digits"].size()}, number});
      } else if (list.empty() && has(fillers, word)) {
        next = begin + word.size();
      } else {
        break;
      }
    }
    if (!list.empty()) {
      lists.push_back(list);
    }
  }
  return lists;
}

FileEdits respell_target_list(const BuildFile& file, const std::vector<SpelledTarget>& list,
                              const std::vector<int>& gone, const std::vector<int>& wanted, int lowest_left) {
  const auto part = [&](size_t begin, size_t end) { return file.text.substr(begin, end - begin); };
  const auto is_gone = [&](const SpelledTarget& target) { return has(gone, target.number); };
  const auto last_gone = std::find_if(list.rbegin(), list.rend(), is_gone);
  if (last_gone == list.rend()) {
    return {};
  }
  std::vector<int> numbers = wanted;
  std::erase_if(numbers, [&](int number) { return std::ranges::count(list, number, &SpelledTarget::number) > 0; });
  if (numbers.empty() && std::ranges::all_of(list, is_gone)) {
    numbers = {lowest_left};
  }
  Words items;
  for (const SpelledTarget& target : list) {
    if (!is_gone(target)) {
      items.push_back(part(target.item.begin, target.item.end));
    }
    for (const int number : &target == &*last_gone ? numbers : std::vector<int>{}) {
      const bool is_dotted = contains(part(target.digits.begin, target.digits.end), ".");
      items.push_back(concat(part(target.item.begin, target.digits.begin), std::to_string(number / 10),
                             is_dotted ? "." : "", std::to_string(number % 10),
                             part(target.digits.end, target.item.end)));
    }
  }
  const std::string usual = file.language == "cmake" ? ";" : " ";
  const std::string separator = list.size() > 1 ? part(list[0].item.end, list[1].item.begin) : usual;
  return {{file.path, list.front().item.begin, list.back().item.end, join(items, separator)}};
}

}  // namespace nvmend
