// cub::Mutex.
#pragma once

#include <mutex>

#include "prelude.h"

NVMEND_CUB_BEGIN
struct Mutex {
  ::std::mutex mtx;
  void Lock() { mtx.lock(); }
  void Unlock() { mtx.unlock(); }
};
NVMEND_CUB_END
