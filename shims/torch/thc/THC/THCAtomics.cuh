// The atomics moved to ATen. This header used to bring THC's checks with it.
#pragma once

#include <ATen/cuda/Atomic.cuh>

#include "THCGeneral.h"
