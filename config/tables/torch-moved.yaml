# Headers of PyTorch that live on elsewhere. Each has a file in shims/torch/moved.
- table: torch-moved-headers
  rows:
    - {names: ATen/CUDAGenerator.h ATen/CUDAGeneratorImpl.h, successor: ATen/cuda/CUDAGeneratorImpl.h}
    - {names: ATen/CPUGenerator.h, successor: ATen/CPUGeneratorImpl.h}
    - {names: ATen/SparseTensorUtils.h, successor: ATen/native/SparseTensorUtils.h}
    - {names: ATen/cuda/CUDAGuard.h, successor: c10/cuda/CUDAGuard.h}
    - {names: ATen/cuda/CUDAStream.h, successor: c10/cuda/CUDAStream.h}
    - {names: ATen/Error.h, successor: c10/util/Exception.h}
    - {names: ATen/core/Error.h, successor: c10/util/Exception.h}
    - {names: ATen/Half.h, successor: c10/util/Half.h}
    - {names: ATen/core/Half.h, successor: c10/util/Half.h}
    - {names: c10/Half.h, successor: c10/util/Half.h}
    - {names: ATen/Type.h, successor: ATen/core/DeprecatedTypeProperties.h}
    - {names: torch/tensor.h, successor: torch/types.h}
    - {names: torch/csrc/jit/custom_operator.h, successor: torch/csrc/jit/runtime/custom_operator.h}

# Names that PyTorch dropped for an equal one, with the code that gives each back.
- table: torch-dropped-names
  rows:
    - {names: 'c10::guts::make_unique', successor: 'std::make_unique', header: memory, code: 'namespace c10 { namespace guts { using std::make_unique; } }'}
    - {names: 'torch::make_unique', successor: 'std::make_unique', header: memory, code: 'namespace torch { using std::make_unique; }'}
    - {names: 'c10::guts::to_string', successor: 'std::to_string', header: string, code: 'namespace c10 { namespace guts { using std::to_string; } }'}
    - {names: 'c10::variant', successor: 'std::variant', header: variant, code: 'namespace c10 { using std::variant; }'}
    - {names: 'c10::visit', successor: 'std::visit', header: variant, code: 'namespace c10 { using std::visit; }'}
    - {names: 'c10::get_if', successor: 'std::get_if', header: variant, code: 'namespace c10 { using std::get_if; }'}
    - {names: 'c10::holds_alternative', successor: 'std::holds_alternative', header: variant, code: 'namespace c10 { using std::holds_alternative; }'}
    - {names: 'c10::monostate', successor: 'std::monostate', header: variant, code: 'namespace c10 { using std::monostate; }'}
    - {names: 'c10::invoke_result_t', successor: 'std::invoke_result_t', header: type_traits, code: 'namespace c10 { using std::invoke_result_t; }'}
    - {names: 'c10::guts::array', successor: 'std::array', header: array, code: 'namespace c10 { namespace guts { using std::array; } }'}
    - {names: 'c10::guts::enable_if_t', successor: 'std::enable_if_t', header: type_traits, code: 'namespace c10 { namespace guts { using std::enable_if_t; } }'}
    - {names: 'c10::guts::decay_t', successor: 'std::decay_t', header: type_traits, code: 'namespace c10 { namespace guts { using std::decay_t; } }'}
    - {names: 'c10::guts::conditional_t', successor: 'std::conditional_t', header: type_traits, code: 'namespace c10 { namespace guts { using std::conditional_t; } }'}
    - {names: 'c10::guts::remove_cv_t', successor: 'std::remove_cv_t', header: type_traits, code: 'namespace c10 { namespace guts { using std::remove_cv_t; } }'}
    - {names: 'c10::guts::remove_reference_t', successor: 'std::remove_reference_t', header: type_traits, code: 'namespace c10 { namespace guts { using std::remove_reference_t; } }'}
    - {names: 'c10::guts::void_t', successor: 'std::void_t', header: type_traits, code: 'namespace c10 { namespace guts { using std::void_t; } }'}
    - {names: 'c10::guts::conjunction', successor: 'std::conjunction', header: type_traits, code: 'namespace c10 { namespace guts { using std::conjunction; } }'}
    - {names: 'c10::guts::disjunction', successor: 'std::disjunction', header: type_traits, code: 'namespace c10 { namespace guts { using std::disjunction; } }'}
    - {names: 'c10::guts::negation', successor: 'std::negation', header: type_traits, code: 'namespace c10 { namespace guts { using std::negation; } }'}
    - names: at::prod_intlist
      successor: c10::multiply_integers
      header: c10/util/accumulate.h
      code: 'namespace at { template <class List> int64_t prod_intlist(const List& list) { return c10::multiply_integers(list); } }'
    - names: at::sum_intlist
      successor: c10::sum_integers
      header: c10/util/accumulate.h
      code: 'namespace at { template <class List> int64_t sum_intlist(const List& list) { return c10::sum_integers(list); } }'

# Functions that gained or changed a parameter, with the old form in terms of the new.
- table: torch-old-signatures
  rows:
    - names: _softmax_backward_data
      now: takes the input's scalar_type() in place of the input
      code: >-
        inline Tensor _softmax_backward_data(const Tensor& grad, const Tensor& output, int64_t dim, const Tensor& input) {
        return _softmax_backward_data(grad, output, dim, input.scalar_type()); }
    - names: _log_softmax_backward_data
      now: takes the input's scalar_type() in place of the input
      code: >-
        inline Tensor _log_softmax_backward_data(const Tensor& grad, const Tensor& output, int64_t dim, const Tensor& input) {
        return _log_softmax_backward_data(grad, output, dim, input.scalar_type()); }
    - names: leaky_relu_backward
      now: takes self_is_result, for which false is the old meaning
      code: >-
        inline Tensor leaky_relu_backward(const Tensor& grad, const Tensor& input, const Scalar& slope) {
        return leaky_relu_backward(grad, input, slope, false); }

# Functions and types whose successor takes other arguments, or gives another result.
- table: torch-replaced-names
  rows:
    - names: >-
        cudnn_convolution_backward cudnn_convolution_backward_input cudnn_convolution_backward_weight
        cudnn_convolution_backward_bias cudnn_convolution_transpose_backward cudnn_convolution_transpose_backward_input
        cudnn_convolution_transpose_backward_weight thnn_conv2d_backward thnn_conv_depthwise2d_backward
      successor: at::convolution_backward, whose output_mask picks the gradients
    - {names: thnn_conv2d_forward thnn_conv_depthwise2d thnn_conv_depthwise2d_forward, successor: at::conv2d}
    - {names: fft ifft rfft irfft, successor: 'at::fft_fftn, fft_rfftn or their inverses, which take complex tensors and not pairs of reals'}
    - {names: gesv solve, successor: 'at::linalg_solve, which takes the matrix first'}
    - {names: symeig, successor: 'at::linalg_eigh, which reads the lower triangle unless told otherwise'}
    - {names: eig, successor: 'at::linalg_eig, whose results are complex'}
    - {names: potrf, successor: 'at::linalg_cholesky, which gives the lower factor unless told otherwise'}
    - {names: gels lstsq, successor: 'at::linalg_lstsq, which takes the matrix first'}
    - {names: btrifact, successor: at::linalg_lu_factor}
    - {names: btrisolve, successor: at::linalg_lu_solve}
    - {names: matrix_rank, successor: at::linalg_matrix_rank}
    - {names: max_values, successor: at::amax}
    - {names: min_values, successor: at::amin}
