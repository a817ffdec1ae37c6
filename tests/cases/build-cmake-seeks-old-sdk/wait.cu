#include <cutil_inline.h>

int main() { cutilSafeCall(cudaDeviceSynchronize()); }
