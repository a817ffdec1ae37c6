#include "Sparse.h"
