#pragma once

#include <string>

#include "rules/rule.h"

namespace nvmend {

/// What `nvmend explain RULE-ID` prints.
std::string format_rule_story(const Rule& rule, const RuleSet& rules);

/// `docs/reference.md`
std::string format_reference(const RuleSet& rules);

}  // namespace nvmend
