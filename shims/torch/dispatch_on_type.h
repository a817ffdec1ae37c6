// The AT_DISPATCH macros hand their first argument to ::detail::scalar_type, which lost its overload for tensor.type().
// As a template, this one needs none of PyTorch's headers, and so leaves their order to the source.
#pragma once

#ifdef __cplusplus
namespace detail {

template <class Type>
auto scalar_type(const Type& type) -> decltype(type.scalarType()) {
  return type.scalarType();
}

}  // namespace detail
#endif
