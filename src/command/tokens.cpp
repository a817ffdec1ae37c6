#include "command/tokens.h"

namespace nvmend {
namespace {

constexpr std::string_view white_space = " \t\r\n";

/// What is taken out of a word.
enum class Undo { nothing, escapes, escapes_and_quotes };

Words tokenize(std::string_view text, std::string_view separators, Undo undo) {
  const std::string_view quotes = undo == Undo::escapes_and_quotes ? "\"'" : "\"";
  Words words;
  std::string word;
  char open_quote = 0;
  const auto finish_word = [&] {
    if (!word.empty()) {
      words.push_back(std::move(word));
    }
    word.clear();
  };
  for (size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '\\' && at + 1 < text.size()) {
      word += undo == Undo::nothing ? "\\" : "";
      word += text[++at];
    } else if (open_quote != 0 ? letter == open_quote : has(quotes, letter)) {
      open_quote = open_quote == 0 ? letter : '\0';
      word += undo == Undo::escapes_and_quotes ? "" : "\"";
    } else if (open_quote == 0 && has(separators, letter)) {
      finish_word();
    } else {
      word += letter;
    }
  }
  finish_word();
  return words;
}

// nvcc takes out the quotes after it has undone the escapes. So \" in a file vanishes too, and \\\" stays.
std::string without_bare_quotes(std::string_view word) {
  std::string kept;
  for (size_t at = 0; at < word.size(); ++at) {
    if (word[at] != '"' || (at > 0 && word[at - 1] == '\\')) {
      kept += word[at];
    }
  }
  return kept;
}

}  // namespace

Words split_options_file(std::string_view text) {
  Words words = tokenize(text, white_space, Undo::escapes);
  std::ranges::transform(words, words.begin(), without_bare_quotes);
  std::erase(words, "");
  return words;
}

Words split_response_file(std::string_view text) { return tokenize(text, white_space, Undo::escapes_and_quotes); }

Words split_flags_variable(std::string_view text) { return tokenize(text, white_space, Undo::nothing); }

Words split_list(std::string_view value) { return tokenize(value, ",", Undo::nothing); }

Words split_host_options(std::string_view value) { return split(value, ", \t\"'"); }

std::string as_options_file(const Words& words) {
  std::string text;
  for (const std::string& word : words) {
    for (const char letter : word) {
      text += has(std::string_view("\\\"'"), letter) || has(white_space, letter) ? "\\" : "";
      text += letter;
    }
    text += word.empty() ? "\"\"\n" : "\n";
  }
  return text;
}

bool is_safe_path(std::string_view path) { return path.find_first_of("$`\"\\") == std::string_view::npos; }

bool is_plain_item(std::string_view word) { return shell_quote(word) == word && !contains(word, ","); }

std::string quote_for_host(std::string_view word) {
  const std::string escaped = replace_all(replace_all(shell_quote(word), "\\", "\\\\"), "\"", "\\\"");
  return replace_all(escaped, ",", "\\,");
}

std::optional<std::string> quote_for_linker(std::string_view word) {
  if (word.find_first_of("\"'`\\\n") != std::string_view::npos) {
    return std::nullopt;
  }
  return word.find_first_of(" \t,;&|<>()*?[]#~") == std::string_view::npos ? std::string(word)
                                                                           : concat("\"", word, "\"");
}

}  // namespace nvmend
