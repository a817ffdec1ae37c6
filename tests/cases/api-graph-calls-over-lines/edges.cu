#define JOIN(graph, from, to) cudaGraphAddDependencies(graph, &from, &to, 1)

size_t join(cudaGraph_t graph, cudaGraphNode_t first, cudaGraphNode_t second) {
  size_t count = 0;
  JOIN(graph, first, second);
  cudaGraphGetEdges(graph, nullptr, nullptr, nullptr, &count);
  return count;
}
