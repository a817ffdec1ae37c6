__global__ void shift(double4* points) { points->x += 1; }

int main() { return cudaDeviceSetSharedMemConfig(cudaSharedMemBankSizeEightByte); }
