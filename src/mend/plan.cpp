#include "mend/plan.h"

namespace nvmend {
namespace {

std::optional<Applied> next_remedy(Offer& offer, const Command& command, const Workshop& workshop,
                                   const Admission& admits) {
  while (!offer.is_spent()) {
    const Remedy& remedy = offer.finding.rule->remedies[offer.remedy];
    auto applied = remedy.grade <= workshop.facts.settings().mend
                       ? apply_remedy(offer.finding, remedy, offer.choice, command, workshop)
                       : std::nullopt;
    if (!applied) {
      offer.choice = 0;
      ++offer.remedy;
    } else if (applied->change.edits.empty() || !admits(*applied)) {
      ++offer.choice;
    } else {
      return applied;
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Applied> plan_remedies(std::vector<Offer>& offers, const Command& command, const Workshop& workshop,
                                   const Admission& admits) {
  std::vector<Applied> plan;
  for (Offer& offer : offers) {
    // First against the failed command, so that an offer is not moved on just because another has done its work.
    auto applied = next_remedy(offer, command, workshop, admits);
    if (applied && applied->change.swaps_compiler) {
      return {*applied};  // The other findings were about the old compiler.
    }
    if (applied && !plan.empty()) {
      applied = apply_remedy(offer.finding, *applied->remedy, offer.choice, plan.back().after, workshop);
    }
    if (applied && !applied->change.edits.empty()) {
      plan.push_back(std::move(*applied));
    }
  }
  return plan;
}

}  // namespace nvmend
