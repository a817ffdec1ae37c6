int advise(void* data, const cudaDeviceProp& properties) {
  cudaMemAdvise(data, 4096);
  return properties.clockSpeed;
}
