struct Card {
  struct cudaDeviceProp all;
  int computeMode;
};

cudaError_t describe(Card& card) {
  cudaGetDeviceProperties(&card.all, 0);
  card.computeMode = card.all.computeMode;
  return cudaThreadSynchronize();
}
