// Conditions about the build as a whole.
#pragma once

#include "rules/bindings.h"

namespace nvmend {

Bindings under_run(const ConditionInput& input);
Bindings build_was_mended(const ConditionInput& input);
Bindings toolkit_compiles(const ConditionInput& input);
Bindings stale_variables(const ConditionInput& input);
Bindings unset_variables(const ConditionInput& input);
Bindings variable_is_set(const ConditionInput& input);
Bindings inline_in_c(const ConditionInput& input);
Bindings other_source_holds(const ConditionInput& input);
Bindings retargeted_object(const ConditionInput& input);
Bindings other_thrust_targets(const ConditionInput& input);
Bindings other_string_abi(const ConditionInput& input);

}  // namespace nvmend
