#pragma once
#include <sparse.h>
