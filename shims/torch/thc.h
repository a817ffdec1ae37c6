// For a source that got THC through one of ATen's headers, and so includes none of THC's own.
#pragma once

#ifdef __cplusplus
#include "thc/THC/THC.h"
#include "thc/THC/THCDeviceUtils.cuh"
#endif
