// The base classes that give a function object its type names.
#pragma once

#include "prelude.h"

NVMEND_THRUST_BEGIN

template <class Argument, class Result>
struct unary_function {
  using argument_type = Argument;
  using result_type = Result;
};

template <class First, class Second, class Result>
struct binary_function {
  using first_argument_type = First;
  using second_argument_type = Second;
  using result_type = Result;
};

NVMEND_THRUST_END
