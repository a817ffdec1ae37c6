#include <cufftXt.h>
#include <cusparse.h>

static char letter(int status) {
  switch (static_cast<cufftResult>(status)) {
    case CUFFT_INCOMPLETE_PARAMETER_LIST:
      return 'i';
    case CUFFT_PARSE_ERROR:
      return 'p';
    case CUFFT_LICENSE_ERROR:
      return 'l';
    default:
      return '?';
  }
}

int main() {
  const cusparseSpMVAlg_t for_vectors = CUSPARSE_CSRMV_ALG2;
  const cusparseSpMMAlg_t for_matrices = CUSPARSE_CSRMM_ALG1;
  return letter(10) == 'i' && letter(12) == 'p' && letter(15) == 'l' && for_vectors == 3 && for_matrices == 4 ? 0 : 1;
}
