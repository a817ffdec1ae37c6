#pragma once

#include "rules/conditions.h"

namespace nvmend {

inline Answers only_if(bool holds) { return holds ? Answers(1) : Answers(); }

/// For conditions whose argument is `true` or `false`.
inline Answers is_as_asked(const Question& question, bool fact) {
  return only_if(fact == question.condition.argument.truth());
}

}  // namespace nvmend
