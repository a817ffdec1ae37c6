// CUB's iterators over values that are not in memory.
#pragma once

// These few headers of Thrust's include none of CUB's, so they can be read from inside one.
#include <thrust/iterator/detail/any_system_tag.h>
#include <thrust/iterator/detail/iterator_category_with_system_and_traversal.h>
#if __has_include(<thrust/iterator/iterator_traversal_tags.h>)
#include <thrust/iterator/iterator_traversal_tags.h>
#else
#include <thrust/iterator/detail/iterator_traversal_tags.h>
#endif

#include <cstddef>
#include <cuda/std/iterator>
#include <ostream>

#include "prelude.h"

NVMEND_CUB_BEGIN

// Gives an iterator its arithmetic, from its operator+=, operator-= and distance_from.
template <class Self, class Value, class Offset>
struct NvmendIterator {
  using self_type = Self;
  using difference_type = Offset;
  using value_type = Value;
  using pointer = Value*;
  using reference = Value;
  // With the plain tag, Thrust would take it for an iterator of the host.
  using iterator_category = THRUST_NS_QUALIFIER::detail::iterator_category_with_system_and_traversal<
      ::cuda::std::random_access_iterator_tag, THRUST_NS_QUALIFIER::any_system_tag,
      THRUST_NS_QUALIFIER::random_access_traversal_tag>;

  NVMEND_CCCL_ANYWHERE Self& operator++() { return static_cast<Self&>(*this) += 1; }
  NVMEND_CCCL_ANYWHERE Self& operator--() { return static_cast<Self&>(*this) -= 1; }
  NVMEND_CCCL_ANYWHERE Self operator++(int) {
    Self before = self();
    ++*this;
    return before;
  }
  NVMEND_CCCL_ANYWHERE Self operator--(int) {
    Self before = self();
    --*this;
    return before;
  }
  template <class Steps>
  NVMEND_CCCL_ANYWHERE Self operator+(Steps steps) const {
    Self moved = self();
    return moved += steps;
  }
  template <class Steps>
  NVMEND_CCCL_ANYWHERE Self operator-(Steps steps) const {
    Self moved = self();
    return moved -= steps;
  }
  NVMEND_CCCL_ANYWHERE Offset operator-(Self other) const { return self().distance_from(other); }

  friend NVMEND_CCCL_ANYWHERE Self operator+(Offset steps, const Self& start) { return start + steps; }
  friend NVMEND_CCCL_ANYWHERE bool operator==(const Self& a, const Self& b) { return a.equals(b); }
  friend NVMEND_CCCL_ANYWHERE bool operator!=(const Self& a, const Self& b) { return !a.equals(b); }
  friend NVMEND_CCCL_ANYWHERE bool operator<(const Self& a, const Self& b) { return a - b < 0; }
  friend NVMEND_CCCL_ANYWHERE bool operator>(const Self& a, const Self& b) { return b < a; }
  friend NVMEND_CCCL_ANYWHERE bool operator<=(const Self& a, const Self& b) { return !(b < a); }
  friend NVMEND_CCCL_ANYWHERE bool operator>=(const Self& a, const Self& b) { return !(a < b); }

 private:
  NVMEND_CCCL_ANYWHERE const Self& self() const { return static_cast<const Self&>(*this); }
};

template <class Value, class Offset = ::std::ptrdiff_t>
class CountingInputIterator : public NvmendIterator<CountingInputIterator<Value, Offset>, Value, Offset> {
 public:
  NVMEND_CCCL_ANYWHERE CountingInputIterator(const Value& first) : value_(first) {}

  NVMEND_CCCL_ANYWHERE Value operator*() const { return value_; }
  NVMEND_CCCL_ANYWHERE Value* operator->() { return &value_; }
  template <class Steps>
  NVMEND_CCCL_ANYWHERE Value operator[](Steps steps) const {
    return value_ + static_cast<Value>(steps);
  }
  template <class Steps>
  NVMEND_CCCL_ANYWHERE CountingInputIterator& operator+=(Steps steps) {
    value_ += static_cast<Value>(steps);
    return *this;
  }
  template <class Steps>
  NVMEND_CCCL_ANYWHERE CountingInputIterator& operator-=(Steps steps) {
    value_ -= static_cast<Value>(steps);
    return *this;
  }
  NVMEND_CCCL_ANYWHERE Offset distance_from(const CountingInputIterator& other) const {
    return static_cast<Offset>(value_ - other.value_);
  }
  NVMEND_CCCL_ANYWHERE bool equals(const CountingInputIterator& other) const { return value_ == other.value_; }

  friend ::std::ostream& operator<<(::std::ostream& out, const CountingInputIterator& it) {
    return out << '[' << it.value_ << ']';
  }

 private:
  Value value_;
};

template <class Value, class Offset = ::std::ptrdiff_t>
class ConstantInputIterator : public NvmendIterator<ConstantInputIterator<Value, Offset>, Value, Offset> {
 public:
  NVMEND_CCCL_ANYWHERE ConstantInputIterator(Value value, Offset position = 0) : value_(value), position_(position) {}

  NVMEND_CCCL_ANYWHERE Value operator*() const { return value_; }
  NVMEND_CCCL_ANYWHERE Value* operator->() { return &value_; }
  template <class Steps>
  NVMEND_CCCL_ANYWHERE Value operator[](Steps) const {
    return value_;
  }
  template <class Steps>
  NVMEND_CCCL_ANYWHERE ConstantInputIterator& operator+=(Steps steps) {
    position_ += steps;
    return *this;
  }
  template <class Steps>
  NVMEND_CCCL_ANYWHERE ConstantInputIterator& operator-=(Steps steps) {
    position_ -= steps;
    return *this;
  }
  NVMEND_CCCL_ANYWHERE Offset distance_from(const ConstantInputIterator& other) const {
    return position_ - other.position_;
  }
  NVMEND_CCCL_ANYWHERE bool equals(const ConstantInputIterator& other) const {
    return position_ == other.position_ && value_ == other.value_;
  }

  friend ::std::ostream& operator<<(::std::ostream& out, const ConstantInputIterator& it) {
    return out << '[' << it.value_ << ',' << it.position_ << ']';
  }

 private:
  Value value_;
  Offset position_;
};

// The result is converted to Value, which thrust::transform_iterator would not do.
template <class Value, class Conversion, class Input, class Offset = ::std::ptrdiff_t>
class TransformInputIterator
    : public NvmendIterator<TransformInputIterator<Value, Conversion, Input, Offset>, Value, Offset> {
 public:
  NVMEND_CCCL_ANYWHERE TransformInputIterator(Input input, Conversion convert) : convert_(convert), input_(input) {}

  NVMEND_CCCL_ANYWHERE Value operator*() const { return convert_(*input_); }
  template <class Steps>
  NVMEND_CCCL_ANYWHERE Value operator[](Steps steps) const {
    return convert_(input_[steps]);
  }
  template <class Steps>
  NVMEND_CCCL_ANYWHERE TransformInputIterator& operator+=(Steps steps) {
    input_ += steps;
    return *this;
  }
  template <class Steps>
  NVMEND_CCCL_ANYWHERE TransformInputIterator& operator-=(Steps steps) {
    input_ -= steps;
    return *this;
  }
  // A project's own input iterator may have + and no +=.
  template <class Steps>
  NVMEND_CCCL_ANYWHERE TransformInputIterator operator+(Steps steps) const {
    return TransformInputIterator(input_ + steps, convert_);
  }
  // Copies, since its comparisons may not be const.
  NVMEND_CCCL_ANYWHERE Offset distance_from(TransformInputIterator other) const { return Input(input_) - other.input_; }
  NVMEND_CCCL_ANYWHERE bool equals(TransformInputIterator other) const { return Input(input_) == other.input_; }

  friend ::std::ostream& operator<<(::std::ostream& out, const TransformInputIterator&) { return out; }

 private:
  Conversion convert_;
  Input input_;
};

template <class Offset = ::std::ptrdiff_t>
class DiscardOutputIterator : public NvmendIterator<DiscardOutputIterator<Offset>, void, Offset> {
 public:
  using pointer = void;

  NVMEND_CCCL_ANYWHERE DiscardOutputIterator(Offset position = 0) : position_(position) {}

  NVMEND_CCCL_ANYWHERE DiscardOutputIterator& operator*() { return *this; }
  template <class Steps>
  NVMEND_CCCL_ANYWHERE DiscardOutputIterator& operator[](Steps) {
    return *this;
  }
  template <class Value>
  NVMEND_CCCL_ANYWHERE void operator=(const Value&) {}
  NVMEND_CCCL_ANYWHERE operator void*() const { return nullptr; }
  template <class Steps>
  NVMEND_CCCL_ANYWHERE DiscardOutputIterator& operator+=(Steps steps) {
    position_ += steps;
    return *this;
  }
  template <class Steps>
  NVMEND_CCCL_ANYWHERE DiscardOutputIterator& operator-=(Steps steps) {
    position_ -= steps;
    return *this;
  }
  NVMEND_CCCL_ANYWHERE Offset distance_from(const DiscardOutputIterator& other) const {
    return position_ - other.position_;
  }
  NVMEND_CCCL_ANYWHERE bool equals(const DiscardOutputIterator& other) const { return position_ == other.position_; }

  friend ::std::ostream& operator<<(::std::ostream& out, const DiscardOutputIterator& it) {
    return out << '[' << it.position_ << ']';
  }

 private:
  Offset position_;
};

NVMEND_CUB_END
