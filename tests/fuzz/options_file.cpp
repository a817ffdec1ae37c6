#include "command/command.h"
#include "command/tokens.h"
#include "targets.h"

namespace nvmend::fuzz {

void options_file(std::string_view bytes) {
  Words parts = split(bytes, "|");
  parts.resize(std::max<size_t>(parts.size(), 3));
  const auto read_part = [&](const std::string& name) {
    const size_t index = 3 + static_cast<size_t>(leading_number(name).value_or(1000));
    return index < parts.size() ? std::optional(parts[index]) : std::nullopt;
  };
  const Command command = Command::read({split(parts[0], " "), parts[1], parts[2], read_part});
  require(!command.has(Option::options_file), "options files are folded in");

  const Words words = split_options_file(bytes);
  require(split_options_file(as_options_file(words)) == words, "an options file that nvmend writes reads back");
  const Words any_words = split(bytes, "|");
  require(split_response_file(as_options_file(any_words)) == any_words, "so does a response file");
  for (const auto& [splitter, separator] : {std::pair{&split_flags_variable, " "}, std::pair{&split_list, ","}}) {
    const Words items = splitter(bytes);
    require(splitter(join(items, separator)) == items, "items keep their quoting");
  }
  require(split_list(quote_for_host(bytes)).size() == 1, "a word for the host compiler stays one item");
}

}  // namespace nvmend::fuzz
