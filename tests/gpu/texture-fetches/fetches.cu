// Reads every shape of texture by every function, and every shape of surface, and prints a digest of each result.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

#define CHECK(call)                                                                \
  if (const cudaError_t error = (call)) {                                          \
    std::printf("line %d: %s\n", __LINE__, cudaGetErrorName(error)), std::exit(1); \
  }

const int samples = 4096, side = 16;
const cudaTextureReadMode as_is = cudaReadModeElementType, as_float = cudaReadModeNormalizedFloat;
__device__ uint4 results[samples];

template <class T>
__device__ void keep(T value) {
  uint4 bits = {0, 0, 0, 0};
  memcpy(&bits, &value, sizeof value);
  results[blockIdx.x * blockDim.x + threadIdx.x] = bits;
}

/// From -0.5 to 1.5, so that the address mode shows.
__device__ float place(unsigned axis) {
  unsigned mixed = (blockIdx.x * blockDim.x + threadIdx.x + 1) * 2654435761U + axis * 40503U;
  mixed = (mixed ^ mixed >> 15) * 2246822519U;
  return (mixed >> 20) / 2048.0f - 0.5f;
}

void print_digest(const char* what) {
  static unsigned words[samples * 4];
  CHECK(cudaGetLastError())
  CHECK(cudaMemcpyFromSymbol(words, results, sizeof words))
  unsigned long long digest = 14695981039346656037ULL;
  unsigned any = 0;
  for (unsigned word : words)
    digest = (digest ^ word) * 1099511628211ULL, any |= word;
  std::printf("%-50s %016llx\n", what, digest);
  if (!any)
    std::puts("all zero"), std::exit(1);
}

template <class Read>
__global__ void sample(Read read) {
  keep(read(place(0), place(1), place(2), int(threadIdx.x % 2)));
}

#define SAMPLE(expression)                                                                                    \
  sample<<<samples / 128, 128>>>([] __device__(float x, float y, float z, int layer) { return expression; }); \
  print_digest(#expression)

/// Random bytes, which as floats are finite.
void* noise() {
  static std::vector<unsigned> words(1 << 14);
  static unsigned state = 1;
  for (unsigned& word : words)
    word = (state = state * 1664525 + 1013904223) >> 3 ^ state << 13, word &= 0xbfffffff;
  return words.data();
}

void fill(cudaArray_t array) {
  cudaChannelFormatDesc channels;
  cudaExtent extent;
  CHECK(cudaArrayGetInfo(&channels, &extent, nullptr, array))
  cudaMemcpy3DParms copy = {};
  copy.extent = make_cudaExtent(extent.width, extent.height ? extent.height : 1, extent.depth ? extent.depth : 1);
  const size_t pitch = extent.width * (channels.x + channels.y + channels.z + channels.w) / 8;
  copy.srcPtr = make_cudaPitchedPtr(noise(), pitch, extent.width, copy.extent.height);
  copy.dstArray = array;
  copy.kind = cudaMemcpyHostToDevice;
  CHECK(cudaMemcpy3D(&copy))
}

cudaArray_t array_of(cudaChannelFormatDesc channels, int height, int depth, unsigned flags = 0) {
  cudaArray_t array;
  CHECK(cudaMalloc3DArray(&array, &channels, make_cudaExtent(side, height, depth), flags))
  fill(array);
  return array;
}

template <class Texture>
void bind_mipmaps(Texture& bound, int height, int depth, unsigned flags = 0) {
  cudaMipmappedArray_t array;
  CHECK(cudaMallocMipmappedArray(&array, &bound.channelDesc, make_cudaExtent(side, height, depth), 3, flags))
  for (int level = 0; level < 3; ++level) {
    cudaArray_t one;
    CHECK(cudaGetMipmappedArrayLevel(&one, array, level))
    fill(one);
  }
  bound.normalized = 1;
  bound.filterMode = bound.mipmapFilterMode = cudaFilterModeLinear;
  bound.addressMode[0] = cudaAddressModeWrap, bound.addressMode[1] = cudaAddressModeMirror;
  bound.addressMode[2] = cudaAddressModeBorder;
  bound.maxMipmapLevelClamp = 2;
  CHECK(depth ? cudaBindTextureToMipmappedArray(bound, array)
              : cudaBindTextureToMipmappedArray(bound, array, bound.channelDesc))
}

typedef signed char schar;
typedef unsigned char uchar;
// clang-format off
#define EACH_NARROW(DO)                                                                                            \
  DO(char) DO(schar) DO(uchar) DO(short) DO(ushort) DO(char1) DO(char2) DO(char4) DO(uchar1) DO(uchar2) DO(uchar4) \
  DO(short1) DO(short2) DO(short4) DO(ushort1) DO(ushort2) DO(ushort4)
#define EACH_WIDE(DO) \
  DO(int) DO(uint) DO(float) DO(int1) DO(int2) DO(int4) DO(uint1) DO(uint2) DO(uint4) DO(float1) DO(float2) DO(float4)
#define DECLARE(T) texture<T> of_##T;
#define DECLARE_NORMALIZED(T) texture<T, 1, as_float> normalized_##T;
EACH_NARROW(DECLARE) EACH_WIDE(DECLARE) EACH_NARROW(DECLARE_NORMALIZED)
texture<float> of_half;

void types() {
  void* memory;
  CHECK(cudaMalloc(&memory, 1 << 16))
  CHECK(cudaMemcpy(memory, noise(), 1 << 16, cudaMemcpyHostToDevice))
#define FETCH(name) CHECK(cudaBindTexture(0, name, memory, 1024)) SAMPLE(tex1Dfetch(name, x * 999));
#define FETCH_ELEMENTS(T) FETCH(of_##T)
#define FETCH_NORMALIZED(T) FETCH(normalized_##T)
  EACH_NARROW(FETCH_ELEMENTS) EACH_WIDE(FETCH_ELEMENTS) EACH_NARROW(FETCH_NORMALIZED)
  CHECK(cudaBindTexture(0, of_half, memory, cudaCreateChannelDescHalf(), 1024))
  SAMPLE(tex1Dfetch(of_half, x * 999));
}
// clang-format on

texture<float> line;
texture<float, 2> plane;
texture<short2, 2, as_is> pairs;
texture<uchar4, 2, as_float> image;
texture<ushort, 3, as_float> volume;
texture<float, cudaTextureType1DLayered> lines;
texture<float2, cudaTextureType2DLayered> planes;
texture<float, cudaTextureTypeCubemap> cube;
texture<char4, cudaTextureTypeCubemapLayered, as_float> cubes;
texture<float, 2> constructed(1, cudaFilterModeLinear, cudaAddressModeMirror);

void default_settings() {
  CHECK(cudaBindTextureToArray(line, array_of(line.channelDesc, 0, 0)))
  CHECK(cudaBindTextureToArray(plane, array_of(plane.channelDesc, side, 0), plane.channelDesc))
  CHECK(cudaBindTextureToArray(constructed, array_of(plane.channelDesc, side, 0)))
  CHECK(cudaBindTextureToArray(pairs, array_of(pairs.channelDesc, side, 0, cudaArrayTextureGather)))
  CHECK(cudaBindTextureToArray(image, array_of(image.channelDesc, side, 0, cudaArrayTextureGather)))
  CHECK(cudaBindTextureToArray(&volume, array_of(volume.channelDesc, side, side), &volume.channelDesc))
  CHECK(cudaBindTextureToArray(lines, array_of(lines.channelDesc, 0, 2, cudaArrayLayered)))
  CHECK(cudaBindTextureToArray(planes, array_of(planes.channelDesc, side, 2, cudaArrayLayered)))
  CHECK(cudaBindTextureToArray(cube, array_of(cube.channelDesc, side, 6, cudaArrayCubemap)))
  CHECK(cudaBindTextureToArray(cubes, array_of(cubes.channelDesc, side, 12, cudaArrayCubemap | cudaArrayLayered)))
  SAMPLE(tex1D(line, x * side));
  SAMPLE(tex2D<float>(plane, x * side, y * side));
  SAMPLE(tex2D(constructed, x, y));
  SAMPLE(tex2Dgather(pairs, x * side, y * side));
  SAMPLE(tex2Dgather(image, x * side, y * side, 2));
  SAMPLE(tex3D(volume, x * side, y * side, z * side));
  SAMPLE(tex1DLayered(lines, x * side, layer));
  SAMPLE(tex2DLayered(planes, x * side, y * side, layer));
  SAMPLE(texCubemap(cube, x - .5f, y - .5f, z - .5f));
  SAMPLE(texCubemapLayered(cubes, x - .5f, y - .5f, z - .5f, layer));
}

void pitched_memory() {
  void* memory;
  size_t pitch;
  CHECK(cudaMallocPitch(&memory, &pitch, side * 4, side))
  CHECK(cudaMemcpy(memory, noise(), pitch * side, cudaMemcpyHostToDevice))
  for (int settings = 0; settings < 32; ++settings) {
    image.addressMode[0] = cudaTextureAddressMode(settings % 4);
    image.addressMode[1] = cudaTextureAddressMode(3 - settings % 4);
    image.normalized = settings / 4 % 2;
    image.filterMode = cudaTextureFilterMode(settings / 8 % 2);
    image.sRGB = settings / 16;
    CHECK(settings % 2 ? cudaBindTexture2D(0, image, memory, side, side, pitch)
                       : cudaBindTexture2D(0, image, memory, image.channelDesc, side, side, pitch))
    if (image.normalized) {
      SAMPLE(tex2D(image, x, y));
    } else {
      SAMPLE(tex2D(image, x * side, y * side));
    }
  }
}

void mipmaps() {
  bind_mipmaps(line, 0, 0);
  bind_mipmaps(plane, side, 0);
  bind_mipmaps(volume, side, side);
  bind_mipmaps(lines, 0, 2, cudaArrayLayered);
  bind_mipmaps(planes, side, 2, cudaArrayLayered);
  bind_mipmaps(cube, side, 6, cudaArrayCubemap);
  bind_mipmaps(cubes, side, 12, cudaArrayCubemap | cudaArrayLayered);
#define D2 make_float2(z / 8, .02f), make_float2(.01f, x / 9)
#define D4 make_float4(z / 8, .02f, 0, 0), make_float4(.01f, x / 9, .03f, 0)
  SAMPLE(tex1DLod(line, x, y * 2));
  SAMPLE(tex2DLod(plane, x, y, z * 2));
  SAMPLE(tex3DLod(volume, x, y, z, x + y));
  SAMPLE(tex1DLayeredLod(lines, x, layer, y * 2));
  SAMPLE(tex2DLayeredLod(planes, x, y, layer, z * 2));
  SAMPLE(texCubemapLod(cube, x - .5f, y - .5f, z - .5f, x + y));
  SAMPLE(texCubemapLayeredLod(cubes, x - .5f, y - .5f, z - .5f, layer, x + y));
  SAMPLE(tex1DGrad(line, x, y / 8, z / 8));
  SAMPLE(tex2DGrad(plane, x, y, D2));
  SAMPLE(tex3DGrad(volume, x, y, z, D4));
  SAMPLE(tex1DLayeredGrad(lines, x, layer, y / 8, z / 8));
  SAMPLE(tex2DLayeredGrad(planes, x, y, layer, D2));
  SAMPLE(texCubemapGrad(cube, x - .5f, y - .5f, z - .5f, D4));
  SAMPLE(texCubemapLayeredGrad(cubes, x - .5f, y - .5f, z - .5f, layer, D4));
  plane.maxAnisotropy = 8, plane.mipmapLevelBias = .5f, plane.minMipmapLevelClamp = .25f;
  plane.disableTrilinearOptimization = 1;
  bind_mipmaps(plane, side, 0);
  SAMPLE(tex2DGrad(plane, x, y, D2));
}

surface<void> row;
surface<void, 2> sheet;
surface<void, 3> block;
surface<void, cudaSurfaceType1DLayered> rows;
surface<void, cudaSurfaceType2DLayered> sheets;
surface<void, cudaSurfaceTypeCubemap> box;
surface<void, cudaSurfaceTypeCubemapLayered> boxes;

__global__ void write_surfaces() {
  const int x = threadIdx.x;
  surf1Dwrite(uchar(x * 3), row, x);
  surf2Dwrite(x * .5f, sheet, x * 4, x);
  surf2Dwrite(1.f, sheet, 400, x, cudaBoundaryModeZero);
  surf3Dwrite(x * .25, block, x * 8, x, x, 8);
  surf1DLayeredwrite(make_short2(x, -x), rows, x * 4, 1);
  surf2DLayeredwrite(make_float4(x, 1, 2, 3), sheets, x * 16, x, 1);
  surfCubemapwrite(short(-x), box, x * 2, x, x % 6);
  surfCubemapLayeredwrite(make_uchar4(x, 1, 2, 3), boxes, x * 4, x, x % 12, cudaBoundaryModeClamp);
}

__device__ int cell(float place) { return int(place * side + side) % side; }

__device__ float2 read_through_pointers(int x, int y) {
  float2 both;
  surf2Dread(&both.x, sheet, x * 4, y, cudaBoundaryModeClamp);
  surf2Dread(&both.y, sheet, x * 4, y, 4, cudaBoundaryModeZero);
  return both;
}

template <class T, class Surface>
void bind_surface(Surface& bound, int height, int depth, unsigned flags = 0) {
  const cudaArray_t array = array_of(cudaCreateChannelDesc<T>(), height, depth, flags | cudaArraySurfaceLoadStore);
  CHECK(depth ? cudaBindSurfaceToArray(bound, array) : cudaBindSurfaceToArray(bound, array, cudaCreateChannelDesc<T>()))
}

void surfaces() {
  bind_surface<uchar>(row, 0, 0);
  bind_surface<float>(sheet, side, 0);
  bind_surface<int2>(block, side, side);
  bind_surface<short2>(rows, 0, 2, cudaArrayLayered);
  bind_surface<float4>(sheets, side, 2, cudaArrayLayered);
  bind_surface<short>(box, side, 6, cudaArrayCubemap);
  bind_surface<uchar4>(boxes, side, 12, cudaArrayCubemap | cudaArrayLayered);
  write_surfaces<<<1, side>>>();
  SAMPLE(surf1Dread<uchar>(row, cell(x)));
  SAMPLE(read_through_pointers(x * side, y * side));
  SAMPLE(surf3Dread<double>(block, cell(x) * 8, cell(y), cell(z)));
  SAMPLE(surf1DLayeredread<short2>(rows, cell(x) * 4, layer));
  SAMPLE(surf2DLayeredread<float4>(sheets, cell(x) * 16, cell(y), layer));
  SAMPLE(surfCubemapread<short>(box, cell(x) * 2, cell(y), cell(z) % 6));
  SAMPLE(surfCubemapLayeredread<uchar4>(boxes, cell(x) * 4, cell(y), cell(z) % 12));
}

int main() {
  types();
  default_settings();
  pitched_memory();
  mipmaps();
  surfaces();
}
