#include "cudnn.h"

cudnnStatus_t choose(cudnnHandle_t handle, cudnnFilterDescriptor_t w, cudnnTensorDescriptor_t dy,
                     cudnnConvolutionDescriptor_t convolution, cudnnTensorDescriptor_t dx,
                     cudnnConvolutionBwdDataAlgo_t* algorithm) {
  return cudnnGetConvolutionBackwardDataAlgorithm(handle, w, dy, convolution, dx,
                                                  CUDNN_CONVOLUTION_BWD_DATA_PREFER_FASTEST, 0, algorithm);
}
