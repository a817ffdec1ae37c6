#include <ATen/Dispatch.h>
#include <ATen/core/Tensor.h>

double first(const at::Tensor& values) {
  AT_CHECK(!values.type().is_cuda(), "values must be on the CPU");
  return AT_DISPATCH_FLOATING_TYPES(values.type(), "first", [&] { return double(*values.data<scalar_t>()); });
}
