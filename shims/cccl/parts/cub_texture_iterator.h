// TexRefInputIterator, which in CUDA 12 was already another name for TexObjInputIterator.
#pragma once

#include <cstddef>

#include "prelude.h"

CUB_NAMESPACE_BEGIN
template <typename T, typename OffsetT>
class TexObjInputIterator;
CUB_NAMESPACE_END

NVMEND_CUB_BEGIN
template <class Value, int, class Offset = ::std::ptrdiff_t>
using TexRefInputIterator = TexObjInputIterator<Value, Offset>;
NVMEND_CUB_END
