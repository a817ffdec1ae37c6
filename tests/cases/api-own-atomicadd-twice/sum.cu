struct Cell {
  double value;
};

__device__ double atomicAdd(Cell* cell, double amount) { return atomicAdd(&cell->value, amount); }
__device__ double atomicAdd(Cell* cell, double amount) { return atomicAdd(&cell->value, amount); }
