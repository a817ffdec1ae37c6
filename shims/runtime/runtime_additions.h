// What follows the runtime's header. Each part waits for a macro, so that a file gets only what it lacks.
#pragma once
#pragma GCC system_header

#include "entry_points.h"
#include "runtime_names.h"
#ifdef NVMEND_STAGED_LAUNCH
#include "staged_launch.h"
#endif
#ifdef NVMEND_OLD_SIGNATURES
#include "runtime_signatures.h"
#endif
#if defined(NVMEND_OLD_POINTER_QUERY) || defined(NVMEND_OLD_POINTER_ATTRIBUTES)
#include "pointer_attributes.h"
#endif

#if defined(NVMEND_ASKS_PROPERTIES)
#include "properties_asked.h"
#elif defined(NVMEND_STORES_PROPERTIES)
#include "properties_stored.h"
#endif
