#include <nvToolsExt.h>

void mark() { nvtxMarkA("start"); }
