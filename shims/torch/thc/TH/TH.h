// Stands in for TH's main header. Its tensors and storages have no faithful successor, and are left out.
#pragma once

#include "THBlas.h"
#include "THGeneral.h"
