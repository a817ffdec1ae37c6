// Preloaded, it makes the machine report 2 GiB of memory.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <unistd.h>

long sysconf(int name) {
  long (*real)(int) = (long (*)(int))dlsym(RTLD_NEXT, "sysconf");
  return name == _SC_PHYS_PAGES ? (2L << 30) / real(_SC_PAGESIZE) : real(name);
}
