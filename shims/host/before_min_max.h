// The standard headers that a macro min or max would break. Once they are read, a later #include of them does nothing.
#pragma once

#ifdef __cplusplus
#include <algorithm>
#include <bitset>
#include <cmath>
#include <deque>
#include <fstream>
#include <limits>
#include <memory>
#include <sstream>
#include <string>
#include <vector>
#if __cplusplus >= 201103L
#include <chrono>
#include <random>
#include <unordered_map>
#endif
#endif
