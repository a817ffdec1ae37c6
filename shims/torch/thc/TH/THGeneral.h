// TH's checks, which take printf formats. They throw c10::Error, which Python sees as RuntimeError, as before.
#pragma once

#include <c10/util/Exception.h>

#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

namespace nvmend {
namespace th {

[[noreturn]] inline void fail(c10::SourceLocation place, const std::string& prefix, const char* format, ...) {
  char text[2048];
  va_list arguments;
  va_start(arguments, format);
  std::vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  throw c10::Error(place, prefix + text);
}

}  // namespace th
}  // namespace nvmend

#define NVMEND_TH_FAIL(prefix, ...) ::nvmend::th::fail({__func__, __FILE__, __LINE__}, prefix, __VA_ARGS__)
#define NVMEND_TH_CHECK(condition, prefix, ...) \
  do {                                          \
    if (!(condition)) {                         \
      NVMEND_TH_FAIL(prefix, __VA_ARGS__);      \
    }                                           \
  } while (false)

#define THError(...) NVMEND_TH_FAIL("", __VA_ARGS__)
#define THArgCheck(condition, position, ...) \
  NVMEND_TH_CHECK(condition, "invalid argument " + std::to_string(position) + ": ", __VA_ARGS__)
#define THAssert(condition) NVMEND_TH_CHECK(condition, "assertion failed: ", "%s", #condition)
#define THAssertMsg(condition, ...) NVMEND_TH_CHECK(condition, "assertion failed: " #condition ": ", __VA_ARGS__)

#define THMin(a, b) ((a) < (b) ? (a) : (b))
#define THMax(a, b) ((a) > (b) ? (a) : (b))
