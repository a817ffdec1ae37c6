#include <cstdio>

#define say(format, ...) printf(format, __VA_ARGS__)

__global__ void greet() {
  say("thread %d", threadIdx.x);
  say("\n");
}
