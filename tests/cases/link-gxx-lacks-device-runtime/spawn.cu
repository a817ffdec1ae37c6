__global__ void child() {}
__global__ void spawn() { child<<<1, 1>>>(); }

int main() { spawn<<<1, 1>>>(); }
