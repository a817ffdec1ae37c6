// Preloaded: sends nvmend the signal KILL_WITH at its KILL_AT-th step of writing a file.
// With KILL_IN, only an nvmend whose first argument holds that text counts. With NO_UNNAMED_FILES, the disk is like
// NFS.
#define _GNU_SOURCE
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static int steps_left;

__attribute__((constructor)) static void arm(int count, char** arguments) {
  const char* part = getenv("KILL_IN");
  char* program = realpath("/proc/self/exe", NULL);
  if (strcmp(strrchr(program, '/'), "/nvmend") == 0 && (part == NULL || (count > 1 && strstr(arguments[1], part)))) {
    steps_left = atoi(getenv("KILL_AT"));
  }
  free(program);
}

static void step(void) {
  if (steps_left > 0 && --steps_left == 0) {
    raise(atoi(getenv("KILL_WITH")));
  }
}

ssize_t write(int file, const void* bytes, size_t size) {
  const ssize_t written = syscall(SYS_write, file, bytes, steps_left == 1 && size > 1 ? size / 2 : size);
  step();
  return written;
}

int linkat(int from_folder, const char* from, int to_folder, const char* to, int flags) {
  if (getenv("NO_UNNAMED_FILES") != NULL) {
    errno = EOPNOTSUPP;
    return -1;
  }
  const int result = (int)syscall(SYS_linkat, from_folder, from, to_folder, to, flags);
  step();
  return result;
}
