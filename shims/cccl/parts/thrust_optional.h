// thrust::optional, as libcu++'s. What only Thrust's had, such as map and take, still fails to compile.
#pragma once

#include <cuda/std/optional>
#include <cuda/std/utility>
#include <cuda/std/variant>

#include "prelude.h"

NVMEND_THRUST_BEGIN
using ::cuda::std::in_place;
using ::cuda::std::in_place_t;
using ::cuda::std::make_optional;
using ::cuda::std::monostate;
using ::cuda::std::nullopt;
using ::cuda::std::nullopt_t;
using ::cuda::std::optional;
NVMEND_THRUST_END
