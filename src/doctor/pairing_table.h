#pragma once

#include "doctor/survey.h"

namespace nvmend {

/// Compiles a small source with each toolkit and each host compiler, and fills in those cells.
void test_compilers(Survey& survey, const Settings& settings, const Store& store, Progress& progress);

/// Builds a kernel with each toolkit for each GPU, and runs it on those that are really there.
void test_gpus(Survey& survey, const Settings& settings, const Store& store, Progress& progress);

}  // namespace nvmend
