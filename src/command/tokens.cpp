#include "command/tokens.h"

namespace nvmend {
namespace {

constexpr std::string_view white_space = " \t\r\n";

enum class Quoting { kept, removed };

Words tokenize(std::string_view text, std::string_view separators, Quoting quoting) {
  Words words;
  std::string word;
  bool quoted = false;
  const auto finish_word = [&] {
    if (!word.empty()) {
      words.push_back(std::move(word));
    }
    word.clear();
  };
  for (size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '\\' && at + 1 < text.size()) {
      word += quoting == Quoting::kept ? "\\" : "";
      word += text[++at];
    } else if (letter == '"') {
      quoted = !quoted;
      word += quoting == Quoting::kept ? "\"" : "";
    } else if (!quoted && has(separators, letter)) {
      finish_word();
    } else {
      word += letter;
    }
  }
  finish_word();
  return words;
}

}  // namespace

Words split_options_file(std::string_view text) { return tokenize(text, white_space, Quoting::removed); }

Words split_flags_variable(std::string_view text) { return tokenize(text, white_space, Quoting::kept); }

Words split_list(std::string_view value) { return tokenize(value, ",", Quoting::kept); }

Words split_host_options(std::string_view value) { return split(value, ", \t\"'"); }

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
