// thrust::null_type, as a type of which all values are equal. A tuple no longer skips it.
#pragma once

#include "prelude.h"

NVMEND_THRUST_BEGIN
struct null_type {
  friend NVMEND_CCCL_ANYWHERE constexpr bool operator==(null_type, null_type) { return true; }
  friend NVMEND_CCCL_ANYWHERE constexpr bool operator<=(null_type, null_type) { return true; }
  friend NVMEND_CCCL_ANYWHERE constexpr bool operator>=(null_type, null_type) { return true; }
  friend NVMEND_CCCL_ANYWHERE constexpr bool operator!=(null_type, null_type) { return false; }
  friend NVMEND_CCCL_ANYWHERE constexpr bool operator<(null_type, null_type) { return false; }
  friend NVMEND_CCCL_ANYWHERE constexpr bool operator>(null_type, null_type) { return false; }
};
NVMEND_THRUST_END
