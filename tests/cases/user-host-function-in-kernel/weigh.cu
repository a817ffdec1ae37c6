float weight(int index) { return index * 0.5f; }

__global__ void weigh(float* cells) { cells[threadIdx.x] = weight(threadIdx.x); }
