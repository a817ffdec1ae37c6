#pragma once
#include "version.cuh"
