#include "version.h"

const char* banner() { return PROJECT_VERSION; }
