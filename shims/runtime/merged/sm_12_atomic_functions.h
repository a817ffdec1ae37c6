// What this header declared now comes with the runtime's.
#include <cuda_runtime.h>
