/* Each family waits for a macro, since toolkits lost them at different times, and a project may have its own of some.
 */
#pragma once
#pragma GCC system_header

/* The families need this one first. */
#include "rows.h"

#include "conversions.h"
#include "products.h"
#include "sparse_products.h"
#include "sums.h"

/* The solves of the HYB format need its type. */
#include "hyb.h"
#include "solves.h"
