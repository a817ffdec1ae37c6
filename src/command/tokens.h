#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/text.h"

namespace nvmend {

/// For all the options files of one command together.
constexpr size_t most_options_file_bytes = size_t{16} << 20;

/// White space separates, double quotes group and vanish, and a backslash escapes.
Words split_options_file(std::string_view text);
/// The same as gcc does it, where single quotes group too, and an escaped quote stays.
Words split_response_file(std::string_view text);
/// As in `NVCC_APPEND_FLAGS`: double quotes group, and stay.
Words split_flags_variable(std::string_view text);
/// The items of an option's value, as written. Commas separate, unless escaped or inside double quotes.
Words split_list(std::string_view value);
/// The words that the shell makes of the value of `-Xcompiler`, quotes aside.
Words split_host_options(std::string_view value);

/// The text that gcc reads as these words; and nvcc too, if they came from an options file.
std::string as_options_file(const Words& words);
/// Whether a path survives the double quotes in which nvcc gives it to a shell.
bool is_safe_path(std::string_view path);
/// Whether it needs no quoting even in a value that nvcc splits at commas and gives to a shell bare.
bool is_plain_item(std::string_view word);
/// An item for `-Xcompiler` that reaches the host compiler as `word`.
std::string quote_for_host(std::string_view word);
/// The same for `-Xlinker`, where nvcc escapes `$` and `'` itself. Nothing if no spelling survives.
std::optional<std::string> quote_for_linker(std::string_view word);

}  // namespace nvmend
