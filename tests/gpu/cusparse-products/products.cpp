// The entries are small integers, so each sum is exact, and some cancel.
#include <cuda_runtime.h>
#include <cusparse.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {

constexpr int rows = 70;
constexpr int inner = 45;
constexpr int columns = 90;

template <class T>
T* shared(size_t count) {
  T* memory = nullptr;
  if (cudaMallocManaged(&memory, (count + 1) * sizeof(T)) != cudaSuccess) {
    std::puts("no GPU memory");
    std::exit(1);
  }
  return memory;
}

template <class T>
struct Matrix {
  Matrix(int height, int width, int percent, bool is_transposed, int base)
      : operation(is_transposed ? CUSPARSE_OPERATION_TRANSPOSE : CUSPARSE_OPERATION_NON_TRANSPOSE),
        cells(height, std::vector<int>(width)),
        values(shared<T>(height * width)),
        starts(shared<int>(height + width)),
        indices(shared<int>(height * width)) {
    starts[0] = base;
    for (int line = 0; line < (is_transposed ? width : height); ++line) {
      for (int at = 0; at < (is_transposed ? height : width); ++at) {
        if (std::rand() % 100 < percent) {
          const int value = std::rand() % 3 - 1 < 0 ? -1 : 1 + std::rand() % 2;
          (is_transposed ? cells[at][line] : cells[line][at]) = value;
          values[count] = value;
          indices[count++] = at + base;
        }
      }
      starts[line + 1] = count + base;
    }
  }

  cusparseOperation_t operation;
  std::vector<std::vector<int>> cells;
  int count = 0;
  T* values;
  int* starts;
  int* indices;
};

template <class T>
bool is_product(const Matrix<T>& a, const Matrix<T>& b, const Matrix<T>& c, int factor, int base) {
  bool is_right = cudaDeviceSynchronize() == cudaSuccess && c.starts[0] == base;
  int next = 0;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      int sum = 0;
      bool is_stored = false;
      for (int at = 0; at < inner; ++at) {
        const int term = a.cells[row][at] * b.cells[at][column];
        sum += term;
        is_stored |= term != 0;
      }
      if (is_stored) {
        is_right &= c.indices[next] == column + base && c.values[next] == factor * sum;
        ++next;
      }
    }
    is_right &= c.starts[row + 1] == next + base;
  }
  return is_right && c.count == next;
}

bool first_form_works(cusparseHandle_t handle, cusparseMatDescr_t form, int percent, int transposed) {
  const int base = cusparseGetMatIndexBase(form);
  const Matrix<float> a(rows, inner, percent, transposed & 1, base);
  const Matrix<float> b(inner, columns, percent, transposed & 2, base);
  Matrix<float> c(rows, columns, 0, false, -1);
  cusparseXcsrgemmNnz(handle, a.operation, b.operation, rows, columns, inner, form, a.count, a.starts, a.indices, form,
                      b.count, b.starts, b.indices, form, c.starts, &c.count);
  cusparseScsrgemm(handle, a.operation, b.operation, rows, columns, inner, form, a.count, a.values, a.starts, a.indices,
                   form, b.count, b.values, b.starts, b.indices, form, c.values, c.starts, c.indices);
  return is_product(a, b, c, 1, base);
}

bool second_form_works(cusparseHandle_t handle, cusparseMatDescr_t form, int percent, cusparsePointerMode_t mode) {
  const int base = cusparseGetMatIndexBase(form);
  const Matrix<double> a(rows, inner, percent, false, base);
  const Matrix<double> b(inner, columns, percent, false, base);
  Matrix<double> c(rows, columns, 0, false, -1);
  double* alpha = shared<double>(1);
  int* count = shared<int>(1);
  *alpha = 3;
  size_t bytes = 0;
  csrgemm2Info_t info = nullptr;
  cusparseCreateCsrgemm2Info(&info);
  cusparseSetPointerMode(handle, mode);
  cusparseDcsrgemm2_bufferSizeExt(handle, rows, columns, inner, alpha, form, a.count, a.starts, a.indices, form,
                                  b.count, b.starts, b.indices, nullptr, form, 0, nullptr, nullptr, info, &bytes);
  char* buffer = shared<char>(bytes);
  cusparseXcsrgemm2Nnz(handle, rows, columns, inner, form, a.count, a.starts, a.indices, form, b.count, b.starts,
                       b.indices, form, 0, nullptr, nullptr, form, c.starts, count, info, buffer);
  cusparseDcsrgemm2(handle, rows, columns, inner, alpha, form, a.count, a.values, a.starts, a.indices, form, b.count,
                    b.values, b.starts, b.indices, nullptr, form, 0, nullptr, nullptr, nullptr, form, c.values,
                    c.starts, c.indices, info, buffer);
  cusparseSetPointerMode(handle, CUSPARSE_POINTER_MODE_HOST);
  cusparseDestroyCsrgemm2Info(info);
  cudaDeviceSynchronize();
  c.count = *count;
  return is_product(a, b, c, 3, base);
}

}  // namespace

int main() {
  cusparseHandle_t handle = nullptr;
  cusparseMatDescr_t form = nullptr;
  cusparseCreate(&handle);
  cusparseCreateMatDescr(&form);
  int wrong = 0;
  for (const cusparseIndexBase_t base : {CUSPARSE_INDEX_BASE_ZERO, CUSPARSE_INDEX_BASE_ONE}) {
    cusparseSetMatIndexBase(form, base);
    for (const int percent : {0, 2, 30}) {
      for (int variant = 0; variant < 6; ++variant) {
        const auto mode = variant == 4 ? CUSPARSE_POINTER_MODE_HOST : CUSPARSE_POINTER_MODE_DEVICE;
        const bool works = variant < 4 ? first_form_works(handle, form, percent, variant)
                                       : second_form_works(handle, form, percent, mode);
        if (!works) {
          std::printf("wrong: base %d, %d%% filled, variant %d\n", base, percent, variant);
          ++wrong;
        }
      }
    }
  }
  std::printf("%d of 36 products are wrong\n", wrong);
  return wrong != 0;
}
