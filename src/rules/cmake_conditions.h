// Conditions about CMake's configure step, and about the paths that a build spells out.
#pragma once

#include "rules/bindings.h"

namespace nvmend {

Bindings cmake_cache_matches(const ConditionInput& input);
Bindings cmake_tree_half_made(const ConditionInput& input);
Bindings empty_searches(const ConditionInput& input);
Bindings failed_searches(const ConditionInput& input);
Bindings gone_paths(const ConditionInput& input);
Bindings in_cmake_warning(const ConditionInput& input);
Bindings nvcc_reached(const ConditionInput& input);
Bindings searched_libraries(const ConditionInput& input);

}  // namespace nvmend
