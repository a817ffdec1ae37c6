#include <cub/device/device_scan.cuh>

void scan(void* scratch, size_t bytes, int* cells, int count, cudaStream_t stream) {
  const bool debug_sync = false;
  cub::DeviceScan::ExclusiveSum(scratch, bytes, cells, cells, count,
                                stream, debug_sync);
}
