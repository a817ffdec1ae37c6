#define TEXT(x) #x
#define VALUE(x) TEXT(x)

const char* built_with() { return "built with gcc " VALUE(__GNUC__); }

static_assert(TILE == 16, "the appended definition is kept");

__global__ void tile(int* cells) { cells[threadIdx.x] = TILE; }
