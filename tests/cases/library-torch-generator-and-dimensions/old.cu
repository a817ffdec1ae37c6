#include <ATen/ATen.h>
#include <ATen/CPUGenerator.h>
#include <ATen/CUDAGenerator.h>

uint64_t next_seed() {
  auto generator = at::cuda::detail::getDefaultCUDAGenerator();
  std::lock_guard<std::mutex> lock(generator->mutex_);
  return generator->philox_engine_inputs(4).first;
}

int main() {
  at::detail::getDefaultCPUGenerator()->set_current_seed(7);
  const at::Tensor sums = at::ones({2, 3, 4}).sum({0, 2});
  const bool is_seeded = at::detail::getDefaultCPUGenerator()->current_seed() == 7;
  const int first = ScalarConvert<float, int>::to(sums[0].item<float>());
  return is_seeded && sums.numel() == 3 && first == 8 ? 0 : 1;
}
