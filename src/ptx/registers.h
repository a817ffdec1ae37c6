#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/text.h"

namespace nvmend::ptx {

/// The registers that are in scope. An operand's spelling does not tell a predicate from a size, nor an address's
/// width.
class Registers {
 public:
  void open_scope();
  /// False if no scope is open.
  bool close_scope();
  size_t depth() const { return scope_starts_.size(); }

  /// Takes a `.reg` statement.
  void declare(std::string_view statement);

  /// `pred`, `r32` or `r64` for a register; `number`, `symbol` or `other`.
  std::string_view kind_of(std::string_view operand) const;

 private:
  struct Declaration {
    std::string_view kind;
    size_t order = 0;
    int count = 0;  ///< Of `%r<12>`, whose key is `%r<`.
  };

  const Declaration* find(const std::string& key, int index) const;

  std::unordered_map<std::string, std::vector<Declaration>> declarations_;
  Words keys_;
  std::vector<size_t> scope_starts_;
};

}  // namespace nvmend::ptx
