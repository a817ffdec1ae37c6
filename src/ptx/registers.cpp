#include "ptx/registers.h"

#include <algorithm>

#include "ptx/scanner.h"

namespace nvmend::ptx {
namespace {

/// How many shadowed ranges of one name are looked through, which keeps the time linear.
constexpr size_t deepest_shadow = 16;

std::string_view kind_of_type(std::string_view type) {
  if (type == "pred") {
    return "pred";
  }
  return type.ends_with("64") ? "r64" : type.ends_with("32") || type.ends_with("16x2") ? "r32" : "other";
}

}  // namespace

void Registers::open_scope() { scope_starts_.push_back(keys_.size()); }

bool Registers::close_scope() {
  if (scope_starts_.empty()) {
    return false;
  }
  for (; keys_.size() > scope_starts_.back(); keys_.pop_back()) {
    const auto entry = declarations_.find(keys_.back());
    entry->second.pop_back();
    if (entry->second.empty()) {
      declarations_.erase(entry);
    }
  }
  scope_starts_.pop_back();
  return true;
}

void Registers::declare(std::string_view statement) {
  const std::string text = plain_text(statement);
  const size_t type = text.rfind('.') + 1;
  const size_t names = std::min(text.find_first_of(" %", type), text.size());
  const std::string_view kind = kind_of_type(std::string_view(text).substr(type, names - type));
  for (const std::string& item : split(std::string_view(text).substr(names), ",")) {
    const size_t range = item.find('<');
    keys_.push_back(concat(trim(std::string_view(item).substr(0, range)), range == std::string::npos ? "" : "<"));
    declarations_[keys_.back()].push_back({kind, keys_.size(), leading_number(trim(after(item, "<"))).value_or(1)});
  }
}

const Registers::Declaration* Registers::find(const std::string& key, int index) const {
  const auto entry = declarations_.find(key);
  if (entry == declarations_.end()) {
    return nullptr;
  }
  const std::vector<Declaration>& stack = entry->second;
  for (size_t back = 1; back <= std::min(stack.size(), deepest_shadow); ++back) {
    if (index < stack[stack.size() - back].count) {
      return &stack[stack.size() - back];
    }
  }
  return nullptr;
}

std::string_view Registers::kind_of(std::string_view operand) const {
  const std::string name(trim(operand.substr(operand.starts_with('!') ? 1 : 0)));
  if (name.find_first_of("0123456789(-+~") == 0) {
    return "number";
  }
  if (name.empty() || !std::ranges::all_of(name, is_name_letter)) {
    return "other";
  }
  const size_t digits = name.find_last_not_of("0123456789") + 1;
  const auto index = leading_number(std::string_view(name).substr(digits));
  const Declaration* single = find(name, 0);
  const Declaration* ranged = index ? find(name.substr(0, digits) + "<", *index) : nullptr;
  const Declaration* inner =
      ranged == nullptr || (single != nullptr && single->order > ranged->order) ? single : ranged;
  return inner == nullptr ? "symbol" : inner->kind;
}

}  // namespace nvmend::ptx
