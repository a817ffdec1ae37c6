// THC's allocator became c10's.
#pragma once

#include "THCGeneral.h"
