// Prints what binding returns and what kernels then read: at the edges, after mistakes, and while other kernels run.
#include <cstdio>
#include <thread>
#include <vector>

#define SHOW(call) std::printf("%s: %s\n", #call, cudaGetErrorName(call)), cudaGetLastError()

const int count = 1024;
texture<float> line;
texture<float, 2> plane;
texture<int, 2> integers;
texture<unsigned char, 2, cudaReadModeNormalizedFloat> bytes;
texture<float, 2, cudaReadModeNormalizedFloat> normalized_floats;
texture<int, 2, cudaReadModeNormalizedFloat> normalized_integers;
texture<float2, 2> pairs;
texture<double, 2> doubles;
texture<int> indices;
static texture<float> unread;
surface<void, 2> sheet;
__device__ float results[count];
float* numbers;

__global__ void read_line(int at, int to = 0) { results[to] = tex1Dfetch(line, at); }
__global__ void read_line_filtered(float x) { results[0] = tex1D(line, x); }
__global__ void read_plane(float x, float y) { results[0] = tex2D(plane, x, y); }
__global__ void read_indices() { results[0] = tex1Dfetch(indices, 1); }
__global__ void read_integers() { results[0] = tex2D(integers, 1, 0); }
__global__ void read_bytes() { results[0] = tex2D(bytes, 6, 0); }
__global__ void read_pairs() { results[0] = tex2D(pairs, 1, 0).y; }
__global__ void write_sheet() { surf2Dwrite(1.f, sheet, 0, 0); }
__global__ void read_corner() { results[0] = tex2D(plane, 0, 0); }
__global__ void read_both(cudaTextureObject_t object) {
  results[0] = tex1Dfetch(line, 1) + tex1Dfetch<float>(object, 2);
}
__global__ void read_late(int to) {
  for (const long long start = clock64(); clock64() - start < 2000000;) {
  }
  results[to] = tex1Dfetch(line, int(clock64() < 0));
}

/// Only whether a launch failed: the shim cannot choose the runtime's last error.
void show_result(const char* what) {
  const bool failed = cudaGetLastError() != cudaSuccess;
  float result = -1;
  cudaMemcpyFromSymbol(&result, results, sizeof result);
  std::printf("%s: %g%s\n", what, result, failed ? ", the launch failed" : "");
  result = -1;
  cudaMemcpyToSymbol(results, &result, sizeof result);
}
#define READ(...) __VA_ARGS__, show_result(#__VA_ARGS__)

void allocate() {
  std::vector<float> values(count * count);
  for (size_t index = 0; index < values.size(); ++index)
    values[index] = index + 1;
  cudaMalloc(&numbers, values.size() * 4);
  cudaMemcpy(numbers, values.data(), values.size() * 4, cudaMemcpyHostToDevice);
}

cudaArray_t array_of(cudaChannelFormatDesc channels, unsigned flags = 0) {
  cudaArray_t array = nullptr;
  cudaMallocArray(&array, &channels, 16, 16, flags);
  cudaMemcpy2DToArray(array, 0, 0, numbers, 512, 2 * (channels.x + channels.y + channels.z + channels.w), 16,
                      cudaMemcpyDeviceToDevice);
  return array;
}

void sizes_and_offsets() {
  size_t offset = 7;
  READ(read_line<<<1, 1>>>(0));
  SHOW(cudaGetTextureAlignmentOffset(&offset, line));
  SHOW(cudaUnbindTexture(line));
  SHOW(cudaBindTexture(0, line, numbers));
  READ(read_line<<<1, 1>>>(count * count - 1));
  READ(read_line<<<1, 1>>>(count * count));
  SHOW(cudaBindTexture(0, line, numbers, 42));
  READ(read_line<<<1, 1>>>(9));
  READ(read_line<<<1, 1>>>(10));
  READ(read_line<<<1, 1>>>(-1));
  READ(read_line_filtered<<<1, 1>>>(2.5f));
  SHOW(cudaBindTexture(&offset, line, numbers + 131, 40));
  std::printf("offset %zu\n", offset);
  READ(read_line<<<1, 1>>>(3));
  READ(read_line<<<1, 1>>>(12));
  READ(read_line<<<1, 1>>>(13));
  SHOW(cudaGetTextureAlignmentOffset(&(offset = 0), line));
  std::printf("offset %zu\n", offset);
  SHOW(cudaGetTextureAlignmentOffset(0, line));
  SHOW(cudaBindTexture(0, line, numbers + 1, 40));
  READ(read_line<<<1, 1>>>(3));
  SHOW(cudaBindTexture(0, line, numbers, 0));
  READ(read_line<<<1, 1>>>(3));
  SHOW(cudaBindTexture(0, line, numbers, size_t(1) << 40));
  READ(read_line<<<1, 1>>>(3));
  SHOW(cudaBindTexture(0, line, nullptr, 0));
  SHOW(cudaBindTexture(0, line, nullptr, 40));
  SHOW(cudaBindTexture(0, line, nullptr));
  SHOW(cudaBindTexture(&offset, line, &offset, 8));
  SHOW(cudaBindTexture(0, line, numbers, 40));
  SHOW(cudaUnbindTexture(line));
  READ(read_line<<<1, 1>>>(3));
  SHOW(cudaBindTexture2D(&offset, plane, numbers + 3, 16, 16, 512));
  std::printf("offset %zu\n", offset);
  READ(read_plane<<<1, 1>>>(3, 1));
  READ(read_plane<<<1, 1>>>(99, 99));
  SHOW(cudaBindTexture2D(0, plane, numbers + 3, 16, 16, 512));
  SHOW(cudaBindTexture2D(0, plane, numbers, 16, 16, 68));
  SHOW(cudaBindTexture2D(0, plane, numbers, 16, 1, 68));
  SHOW(cudaBindTexture2D(0, plane, numbers, 16, 16, 32));
  SHOW(cudaBindTexture2D(0, plane, numbers, 0, 0, 512));
  SHOW(cudaBindTexture2D(0, plane, numbers, 16, 0, 512));
  SHOW(cudaBindTexture2D(0, plane, nullptr, 16, 16, 512));
  SHOW(cudaBindTexture(0, plane, numbers, 64));
  READ(read_plane<<<1, 1>>>(3, 0));
}

void allocations() {
  void *small, *large;
  cudaMalloc(&small, 100);
  cudaMemset(small, 0x40, 100);
  SHOW(cudaBindTexture(0, line, small));
  READ(read_line<<<1, 1>>>(24));
  READ(read_line<<<1, 1>>>(25));
  cudaMalloc(&large, size_t(3) << 29);
  SHOW(cudaBindTexture(0, line, large));
  SHOW(cudaBindTexture(0, line, large, size_t(3) << 29));
  cudaFree(large);
  SHOW(cudaUnbindTexture(line));
  cudaMallocHost(&small, 4096);
  static_cast<float*>(small)[1] = 5;
  SHOW(cudaBindTexture(0, line, small, 4096));
  READ(read_line<<<1, 1>>>(1));
}

void lookups() {
  const textureReference* found = nullptr;
  const surfaceReference* found_surface = nullptr;
  textureReference copy = line;
  SHOW(cudaGetTextureReference(&found, &line));
  SHOW(cudaBindTexture(0, found, numbers + 128, &found->channelDesc, 64));
  READ(read_line<<<1, 1>>>(0));
  SHOW(cudaGetTextureReference(&found, "line"));
  SHOW(cudaBindTexture(0, &copy, numbers, &copy.channelDesc, 64));
  std::printf("a failure is the last error too: %d\n", cudaUnbindTexture(&copy) && cudaGetLastError());
  SHOW(cudaBindTexture(0, unread, numbers, 64));
  SHOW(cudaBindTextureToArray(&plane, nullptr, &plane.channelDesc));
  SHOW(cudaGetSurfaceReference(&found_surface, &sheet));
  SHOW(cudaGetSurfaceReference(&found_surface, &line));
  SHOW(cudaBindSurfaceToArray(sheet, array_of(plane.channelDesc)));
  SHOW(cudaBindSurfaceToArray(&sheet, array_of(plane.channelDesc, cudaArraySurfaceLoadStore), &bytes.channelDesc));
}

template <class Texture>
void formats(const char* name, Texture& bound, void (*kernel)()) {
  const cudaChannelFormatDesc all[] = {
      cudaCreateChannelDesc<float>(),         cudaCreateChannelDesc<float2>(), cudaCreateChannelDescHalf(),
      cudaCreateChannelDescHalf2(),           cudaCreateChannelDesc<int>(),    cudaCreateChannelDesc<unsigned>(),
      cudaCreateChannelDesc<unsigned char>(), cudaCreateChannelDesc<short>(),  cudaCreateChannelDesc<double>()};
  const cudaChannelFormatDesc own = bound.channelDesc;
  for (int variant = 0; variant < 4; ++variant) {
    std::printf("%s, %s, %s description:", name, variant % 2 ? "linear" : "point", variant / 2 ? "changed" : "own");
    bound.filterMode = cudaTextureFilterMode(variant % 2);
    for (const cudaChannelFormatDesc& channels : all) {
      bound.channelDesc = variant / 2 ? channels : own;
      const cudaArray_t array = array_of(channels.x ? channels : all[0]);
      std::printf(" %d", cudaBindTexture(0, bound, numbers, channels, 64));
      std::printf("/%d", cudaBindTexture2D(0, bound, numbers, channels, 16, 16, 512));
      std::printf("/%d", cudaBindTextureToArray(bound, array, own));
      std::printf("/%d", cudaBindTextureToArray(bound, array, channels));
      cudaGetLastError();
      kernel<<<1, 1>>>();
      std::printf("%s", cudaGetLastError() ? "!" : "");
      cudaUnbindTexture(bound);
    }
    std::printf(" (%d bits)\n", bound.channelDesc.x);
  }
  bound.channelDesc = own;
  bound.filterMode = cudaFilterModePoint;
}

void settings_after_binding() {
  SHOW(cudaBindTextureToArray(plane, array_of(plane.channelDesc)));
  READ(read_plane<<<1, 1>>>(1.25f, .5f));
  READ(plane.filterMode = cudaFilterModeLinear, read_plane<<<1, 1>>>(1.25f, .5f));
  READ(plane.normalized = 1, read_plane<<<1, 1>>>(1.25f, .5f));
  READ(plane.addressMode[0] = cudaAddressModeWrap, read_plane<<<1, 1>>>(1.25f, .5f));
  READ(plane.channelDesc = bytes.channelDesc, read_plane<<<1, 1>>>(1.25f, .5f));
  plane.channelDesc = line.channelDesc;
  SHOW(cudaBindTextureToArray(integers, array_of(integers.channelDesc)));
  READ(integers.filterMode = cudaFilterModeLinear, read_integers<<<1, 1>>>());
  READ(read_plane<<<1, 1>>>(1.25f, .5f));
  READ(integers.filterMode = cudaFilterModePoint, read_integers<<<1, 1>>>());
  SHOW(cudaBindTexture(0, line, numbers, 64));
  READ(line.filterMode = cudaFilterModeLinear, line.normalized = 1, read_line<<<1, 1>>>(3));
  line.filterMode = cudaFilterModePoint, line.normalized = 0;
  indices.filterMode = cudaFilterModeLinear;
  SHOW(cudaBindTexture(0, indices, numbers, 64));
  READ(read_indices<<<1, 1>>>());
  SHOW(cudaUnbindTexture(indices));
}

void rebinding_while_kernels_run() {
  const int launches = 200;
  cudaStream_t streams[4];
  for (cudaStream_t& stream : streams)
    cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  for (int launch = 0; launch < launches; ++launch) {
    cudaBindTexture(0, line, numbers + 128 * launch, 64);
    read_late<<<1, 1, 0, streams[launch % 4]>>>(launch);
    cudaUnbindTexture(line);
  }
  SHOW(cudaStreamQuery(streams[3]));
  SHOW(cudaDeviceSynchronize());
  float read[launches];
  cudaMemcpyFromSymbol(read, results, sizeof read);
  int right = 0;
  for (int launch = 0; launch < launches; ++launch)
    right += read[launch] == 128 * launch + 1;
  std::printf("%d of %d launches read what was bound at their launch\n", right, launches);

  size_t before, after, total;
  cudaMemGetInfo(&before, &total);
  int failures = 0;
  for (int turn = 0; turn < 100000; ++turn)
    failures += cudaBindTexture(0, line, numbers + 128 * (turn % 99), 64) != 0;
  cudaMemGetInfo(&after, &total);
  std::printf("100000 bindings: %d failures, %zu bytes of the device\n", failures, before - after);

  cudaGraph_t graph = nullptr;
  cudaGraphExec_t runnable = nullptr;
  SHOW(cudaBindTexture(0, line, numbers + 256, 64));
  cudaStreamBeginCapture(streams[0], cudaStreamCaptureModeGlobal);
  read_line<<<1, 1, 0, streams[0]>>>(1);
  SHOW(cudaStreamEndCapture(streams[0], &graph));
  SHOW(cudaGraphInstantiateWithFlags(&runnable, graph, 0));
  READ(cudaGraphLaunch(runnable, 0));
}

void beside_objects_threads_and_resets() {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {numbers, line.channelDesc, 64};
  const cudaTextureDesc settings = {};
  cudaTextureObject_t object;
  cudaCreateTextureObject(&object, &resource, &settings, nullptr);
  std::thread([] { SHOW(cudaBindTexture(0, line, numbers + 512, 64)); }).join();
  READ(read_both<<<1, 1>>>(object));
  SHOW(cudaDeviceReset());
  allocate();
  SHOW(cudaBindTexture(0, line, numbers + 640, 64));
  READ(read_line<<<1, 1>>>(0));
}

int main() {
  allocate();
  sizes_and_offsets();
  allocations();
  lookups();
  formats("float", plane, read_corner);
  formats("float2", pairs, read_pairs);
  formats("int", integers, read_integers);
  formats("normalized char", bytes, read_bytes);
  formats("normalized float", normalized_floats, read_bytes);
  formats("normalized int", normalized_integers, read_bytes);
  formats("double", doubles, read_bytes);
  settings_after_binding();
  rebinding_while_kernels_run();
  beside_objects_threads_and_resets();
  return cudaDeviceSynchronize() != cudaSuccess;
}
