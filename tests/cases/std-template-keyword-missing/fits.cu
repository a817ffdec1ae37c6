template <class Index, class Tensor>
bool fits(const Tensor& tensor) {
  return tensor.fits<Index>();
}

struct Scalar {
  template <class Index>
  bool fits() const {
    return true;
  }
};

bool fits_int() { return fits<int>(Scalar{}); }
