// Where Thrust had this header before CUDA 5.5.
#include <thrust/system/cuda/experimental/pinned_allocator.h>
