#include "ptx/scanner.h"

#include <algorithm>

#include "base/text.h"

namespace nvmend::ptx {
namespace {

constexpr size_t nowhere = std::string_view::npos;

bool is_blank(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }
bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

/// The length of the comment that `text` starts with: 0 if there is none, and `nowhere` if it is never closed.
size_t comment_length(std::string_view text) {
  if (text.starts_with("//")) {
    return std::min(text.find('\n'), text.size());
  }
  if (!text.starts_with("/*")) {
    return 0;
  }
  const size_t end = text.find("*/", 2);
  return end == nowhere ? nowhere : end + 2;
}

}  // namespace

bool is_name_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || is_digit(letter) || letter == '_' ||
         letter == '$' || letter == '%';
}

std::string plain_text(std::string_view statement) {
  std::string text;
  while (!statement.empty() && statement != ";") {
    const size_t comment = comment_length(statement);
    text += comment != 0 || is_blank(statement.front()) ? ' ' : statement.front();
    statement.remove_prefix(std::clamp<size_t>(comment, 1, statement.size()));
  }
  return text;
}

std::string_view Scanner::take_name() {
  const size_t start = at_;
  while (is_name_letter(peek())) {
    ++at_;
  }
  return text_.substr(start, at_ - start);
}

bool Scanner::skip_comment() {
  const size_t length = peek() == '/' ? comment_length(text_.substr(at_)) : 0;
  unreadable_ |= length == nowhere;
  at_ += std::min(length, text_.size() - at_);
  return length != 0;
}

void Scanner::skip_blanks() {
  do {
    while (is_blank(peek())) {
      ++at_;
    }
  } while (skip_comment());
}

void Scanner::skip_string() {
  for (++at_; at_ < text_.size() && peek() != '"';) {
    at_ += peek() == '\\' ? 2 : 1;
  }
  unreadable_ |= at_ >= text_.size();
  at_ = std::min(at_ + 1, text_.size());
}

void Scanner::skip_to(std::string_view stops) {
  while (at_ < text_.size() && !has(stops, peek())) {
    if (peek() == '"') {
      skip_string();
    } else if (!skip_comment()) {
      ++at_;
    }
  }
  unreadable_ |= at_ == text_.size() && stops != "\n";
}

// `.loc 1 2 3, function_name f+4, inlined_at 1 5 6` has no semicolon, and a statement may follow on its line.
void Scanner::skip_location() {
  for (skip_blanks(); is_digit(peek()) || peek() == ',' || peek() == '+'; skip_blanks()) {
    if (!is_digit(peek())) {
      ++at_;
      skip_blanks();
    }
    if (take_name() == "function_name") {
      skip_blanks();
      at_ += peek() == '.' ? 1 : 0;
      take_name();
    }
  }
}

void Scanner::skip_directive(std::string_view name) {
  if (name == ".loc") {
    skip_location();
    return;
  }
  if (name == ".version" || name == ".target" || name == ".address_size" || name == ".file") {
    skip_to("\n");
    return;
  }
  // The braces of a section or an initialiser hold data; those after a function's head are a scope.
  skip_to(name == ".section" ? "}" : ";={");
  if (peek() == '=') {
    skip_to(";");
  }
  at_ += peek() == ';' || peek() == '}' ? 1 : 0;
}

Statement Scanner::next() {
  using Kind = Statement::Kind;
  skip_blanks();
  const size_t start = at_;
  const auto found = [&](Kind kind, std::string_view name = {}) {
    return Statement{unreadable_ ? Kind::unreadable : kind, text_.substr(start, at_ - start), name};
  };
  const char first = peek();
  if (at_ == text_.size()) {
    return found(Kind::end);
  }
  if (first == '{' || first == '}' || first == ';') {
    ++at_;
    return found(first == '{' ? Kind::open_scope : first == '}' ? Kind::close_scope : Kind::directive);
  }
  if (first == '.') {
    ++at_;
    const std::string_view name = text_.substr(start, 1 + take_name().size());
    skip_directive(name);
    return found(Kind::directive, name);
  }
  if (first == '@') {
    ++at_;
    skip_blanks();
    at_ += peek() == '!' ? 1 : 0;
    skip_blanks();
    take_name();
    skip_blanks();
  }
  const std::string_view name = take_name();
  unreadable_ |= name.empty();
  skip_blanks();
  if (peek() == ':' && first != '@') {
    ++at_;
    return found(Kind::label, name);
  }
  skip_to(";");
  at_ += peek() == ';' ? 1 : 0;
  return found(Kind::instruction, name);
}

}  // namespace nvmend::ptx
