template <class T>
__global__ void fill(T* cell);

int main() { fill<<<1, 1>>>(static_cast<int*>(nullptr)); }
