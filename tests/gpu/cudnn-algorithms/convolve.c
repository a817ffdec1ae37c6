/* Convolves with the algorithms that cuDNN 7's queries choose, and compares with the CPU. Valid as C89 and as C++. */
#include <cudnn.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(call) require((call) == 0, #call)

enum { input, filter, output };

typedef struct {
  int batch, channels, side, filters, window, stride, pad;
} Shape;

typedef struct {
  cudnnHandle_t handle;
  cudnnTensorDescriptor_t x, y;
  cudnnFilterDescriptor_t w;
  cudnnConvolutionDescriptor_t convolution;
  size_t count[3];
  float* host[3];
  float* device[3];
  /* Each of the three, as computed from the other two. */
  double* expected[3];
} Layer;

static void require(int holds, const char* what) {
  if (!holds) {
    printf("failed: %s\n", what);
    exit(1);
  }
}

static void convolve_on_cpu(Layer* layer, Shape s, int out) {
  size_t y;
  int tap;
  for (y = 0; y < layer->count[output]; ++y) {
    const int place = (int)y % (out * out), k = (int)y / (out * out) % s.filters, n = (int)y / (out * out * s.filters);
    for (tap = 0; tap < s.channels * s.window * s.window; ++tap) {
      const int row = place / out * s.stride - s.pad + tap / s.window % s.window;
      const int column = place % out * s.stride - s.pad + tap % s.window;
      const int x = ((n * s.channels + tap / (s.window * s.window)) * s.side + row) * s.side + column;
      const int w = k * s.channels * s.window * s.window + tap;
      if (row >= 0 && row < s.side && column >= 0 && column < s.side) {
        layer->expected[output][y] += (double)layer->host[input][x] * layer->host[filter][w];
        layer->expected[input][x] += (double)layer->host[output][y] * layer->host[filter][w];
        layer->expected[filter][w] += (double)layer->host[output][y] * layer->host[input][x];
      }
    }
  }
}

static void set_up(Layer* layer, Shape s) {
  const int out = (s.side + 2 * s.pad - s.window) / s.stride + 1;
  size_t i;
  int part;
  CHECK(cudnnCreateTensorDescriptor(&layer->x));
  CHECK(cudnnCreateTensorDescriptor(&layer->y));
  CHECK(cudnnCreateFilterDescriptor(&layer->w));
  CHECK(cudnnCreateConvolutionDescriptor(&layer->convolution));
  CHECK(cudnnSetTensor4dDescriptor(layer->x, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, s.batch, s.channels, s.side, s.side));
  CHECK(cudnnSetTensor4dDescriptor(layer->y, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, s.batch, s.filters, out, out));
  CHECK(cudnnSetFilter4dDescriptor_v4(layer->w, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, s.filters, s.channels, s.window,
                                      s.window));
  CHECK(cudnnSetConvolution2dDescriptor_v5(layer->convolution, s.pad, s.pad, s.stride, s.stride, 1, 1,
                                           CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT));
  layer->count[input] = (size_t)(s.batch * s.channels * s.side * s.side);
  layer->count[filter] = (size_t)(s.filters * s.channels * s.window * s.window);
  layer->count[output] = (size_t)(s.batch * s.filters * out * out);
  for (part = input; part <= output; ++part) {
    const size_t bytes = layer->count[part] * sizeof(float);
    layer->host[part] = (float*)malloc(bytes);
    layer->expected[part] = (double*)calloc(layer->count[part], sizeof(double));
    for (i = 0; i < layer->count[part]; ++i) {
      layer->host[part][i] = (float)(rand() % 2001 - 1000) / 1000;
    }
    CHECK(cudaMalloc((void**)&layer->device[part], bytes));
    CHECK(cudaMemcpy(layer->device[part], layer->host[part], bytes, cudaMemcpyHostToDevice));
  }
  convolve_on_cpu(layer, s, out);
}

/* Computes one part into `result`, and gives the size of the workspace that it took. */
static size_t compute(const Layer* l, int part, int preference, size_t limit, void* result) {
  const cudnnConvolutionFwdPreference_t forward[] = {CUDNN_CONVOLUTION_FWD_NO_WORKSPACE,
                                                     CUDNN_CONVOLUTION_FWD_PREFER_FASTEST,
                                                     CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT};
  const cudnnConvolutionBwdDataPreference_t data[] = {CUDNN_CONVOLUTION_BWD_DATA_NO_WORKSPACE,
                                                      CUDNN_CONVOLUTION_BWD_DATA_PREFER_FASTEST,
                                                      CUDNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT};
  const cudnnConvolutionBwdFilterPreference_t weights[] = {CUDNN_CONVOLUTION_BWD_FILTER_NO_WORKSPACE,
                                                           CUDNN_CONVOLUTION_BWD_FILTER_PREFER_FASTEST,
                                                           CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT};
  const float one = 1, zero = 0;
  size_t bytes = 0;
  void* space = NULL;
  if (part == output) {
    cudnnConvolutionFwdAlgo_t algorithm;
    CHECK(cudnnGetConvolutionForwardAlgorithm(l->handle, l->x, l->w, l->convolution, l->y, forward[preference], limit,
                                              &algorithm));
    CHECK(cudnnGetConvolutionForwardWorkspaceSize(l->handle, l->x, l->w, l->convolution, l->y, algorithm, &bytes));
    CHECK(cudaMalloc(&space, bytes));
    CHECK(cudnnConvolutionForward(l->handle, &one, l->x, l->device[input], l->w, l->device[filter], l->convolution,
                                  algorithm, space, bytes, &zero, l->y, result));
  } else if (part == input) {
    cudnnConvolutionBwdDataAlgo_t algorithm;
    CHECK(cudnnGetConvolutionBackwardDataAlgorithm(l->handle, l->w, l->y, l->convolution, l->x, data[preference], limit,
                                                   &algorithm));
    CHECK(cudnnGetConvolutionBackwardDataWorkspaceSize(l->handle, l->w, l->y, l->convolution, l->x, algorithm, &bytes));
    CHECK(cudaMalloc(&space, bytes));
    CHECK(cudnnConvolutionBackwardData(l->handle, &one, l->w, l->device[filter], l->y, l->device[output],
                                       l->convolution, algorithm, space, bytes, &zero, l->x, result));
  } else {
    cudnnConvolutionBwdFilterAlgo_t algorithm;
    CHECK(cudnnGetConvolutionBackwardFilterAlgorithm(l->handle, l->x, l->y, l->convolution, l->w, weights[preference],
                                                     limit, &algorithm));
    CHECK(
        cudnnGetConvolutionBackwardFilterWorkspaceSize(l->handle, l->x, l->y, l->convolution, l->w, algorithm, &bytes));
    CHECK(cudaMalloc(&space, bytes));
    CHECK(cudnnConvolutionBackwardFilter(l->handle, &one, l->x, l->device[input], l->y, l->device[output],
                                         l->convolution, algorithm, space, bytes, &zero, l->w, result));
  }
  CHECK(cudaFree(space));
  return bytes;
}

static int runs, runs_with_workspace;
static double worst;

/* The error is relative to the largest value. Gives the size of the workspace. */
static size_t check(const Layer* layer, int part, int preference, size_t limit) {
  const size_t count = layer->count[part];
  float* got = (float*)malloc(count * sizeof(float));
  double largest = 0, error = 0;
  size_t bytes, i;
  void* result;
  CHECK(cudaMalloc(&result, count * sizeof(float)));
  CHECK(cudaMemset(result, 0, count * sizeof(float)));
  bytes = compute(layer, part, preference, limit, result);
  CHECK(cudaMemcpy(got, result, count * sizeof(float), cudaMemcpyDeviceToHost));
  for (i = 0; i < count; ++i) {
    const double size = fabs(layer->expected[part][i]), off = fabs(got[i] - layer->expected[part][i]);
    require(off == off, "the result is a number");
    largest = size > largest ? size : largest;
    error = off > error ? off : error;
  }
  worst = error / largest > worst ? error / largest : worst;
  ++runs;
  runs_with_workspace += bytes > 0;
  CHECK(cudaFree(result));
  free(got);
  return bytes;
}

int main(void) {
  const Shape shapes[] = {
      {2, 3, 17, 5, 3, 1, 1}, {4, 32, 28, 64, 3, 1, 1}, {3, 16, 31, 24, 5, 2, 2}, {8, 64, 14, 32, 1, 1, 0}};
  Layer layer;
  int shape, part;
  setvbuf(stdout, NULL, _IONBF, 0);
  CHECK(cudnnCreate(&layer.handle));
  for (shape = 0; shape < 4; ++shape) {
    set_up(&layer, shapes[shape]);
    for (part = input; part <= output; ++part) {
      const size_t fastest = check(&layer, part, 1, 0);
      require(check(&layer, part, 0, ~(size_t)0) == 0, "no workspace is taken where none is allowed");
      require(check(&layer, part, 2, fastest) == fastest, "a limit that the fastest meets does not change the choice");
      require(fastest == 0 || check(&layer, part, 2, fastest - 1) < fastest, "a lower limit is kept");
    }
  }
  printf("cuDNN %d: %d convolutions, %d with a workspace, all within their limits; largest error %.1e\n",
         (int)cudnnGetVersion(), runs, runs_with_workspace, worst);
  /* From cuDNN 8 on, float convolutions may use TF32, which has 10 bits of fraction. */
  return worst < 2e-3 && runs_with_workspace > 0 ? 0 : 1;
}
