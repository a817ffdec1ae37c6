#pragma once

#include <functional>
#include <vector>

#include "remedy/apply.h"

namespace nvmend {

/// Decides whether a remedy may be used, beyond its grade.
using Admission = std::function<bool(const Applied&)>;

/// A finding, and which of its remedies is next.
struct Offer {
  Finding finding;
  size_t remedy = 0;
  size_t choice = 0;

  bool is_spent() const { return remedy >= finding.rule->remedies.size(); }
};

/// Applies the next remedy of every offer at once, and moves the offers past those that cannot be used.
std::vector<Applied> plan_remedies(std::vector<Offer>& offers, const Command& command, const Workshop& workshop,
                                   const Admission& admits);

}  // namespace nvmend
