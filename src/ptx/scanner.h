#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace nvmend::ptx {

struct Statement {
  enum class Kind { instruction, directive, label, open_scope, close_scope, end, unreadable };

  Kind kind = Kind::end;
  std::string_view text;  ///< As written, with any comments inside it.
  std::string_view name;  ///< `ld` or `.reg`, with no modifiers.
};

/// Cuts PTX into statements, however they are laid out in lines.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}

  Statement next();

 private:
  char peek() const { return at_ < text_.size() ? text_[at_] : '\0'; }
  std::string_view take_name();
  bool skip_comment();
  void skip_blanks();
  void skip_string();
  void skip_to(std::string_view stops);
  void skip_location();
  void skip_directive(std::string_view name);

  std::string_view text_;
  size_t at_ = 0;
  bool unreadable_ = false;
};

bool is_name_letter(char letter);

/// A statement with a space for each comment and line break, and without its semicolon.
std::string plain_text(std::string_view statement);

}  // namespace nvmend::ptx
