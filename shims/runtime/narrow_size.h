// Takes a size in place of an unsigned int, and hands it on when the call has returned.
#pragma once

#include <limits.h>
#include <stddef.h>

namespace nvmend {

class NarrowSize {
 public:
  explicit NarrowSize(unsigned* place) : place_(place), size_(place != NULL ? *place : 0) {}
  ~NarrowSize() {
    if (place_ != NULL) {
      *place_ = size_ < UINT_MAX ? static_cast<unsigned>(size_) : UINT_MAX;
    }
  }

  size_t* wide() { return place_ != NULL ? &size_ : NULL; }

 private:
  unsigned* place_;
  size_t size_;
};

}  // namespace nvmend
