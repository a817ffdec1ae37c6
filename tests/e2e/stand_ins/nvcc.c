// Stands in for nvcc: records how it was started in calls/N beside itself, then runs the script that lies there.
// A script alone would not do, since a shell changes argv[0], the environment and the descriptors.
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { most_descriptors = 256 };

static int is_question(const char* word) {
  return strcmp(word, "--version") == 0 || strcmp(word, "--help") == 0 || strstr(word, "-dryrun") != NULL ||
         strstr(word, "--list-gpu-") == word;
}

static FILE* create(const char* folder, const char* name) {
  char* path = NULL;
  FILE* file = asprintf(&path, "%s/%s", folder, name) < 0 ? NULL : fopen(path, "w");
  if (file == NULL) {
    exit(99);
  }
  return file;
}

static void record_words(const char* folder, const char* name, char** words) {
  FILE* file = create(folder, name);
  for (; *words != NULL; ++words) {
    fwrite(*words, strlen(*words) + 1, 1, file);
  }
  fclose(file);
}

static void record_process(const char* folder) {
  char is_open[most_descriptors];
  for (int number = 0; number < most_descriptors; ++number) {
    is_open[number] = fcntl(number, F_GETFD) >= 0;
  }
  sigset_t blocked;
  sigprocmask(SIG_BLOCK, NULL, &blocked);
  FILE* file = create(folder, "process");
  fprintf(file, "group %d\n", getpgrp());
  for (int number = 0; number < most_descriptors; ++number) {
    if (is_open[number]) {
      fprintf(file, "descriptor %d\n", number);
    }
  }
  for (int number = 1; number <= SIGSYS; ++number) {
    struct sigaction action;
    sigaction(number, NULL, &action);
    fprintf(file, "signal %d ignored=%d blocked=%d\n", number, action.sa_handler == SIG_IGN,
            sigismember(&blocked, number));
  }
  fclose(file);
}

int main(int count, char** arguments) {
  for (int at = 1; at < count; ++at) {
    if (is_question(arguments[at])) {
      arguments[0] = REAL_NVCC;
      execv(REAL_NVCC, arguments);
      return 127;
    }
  }
  const char* home = dirname(realpath("/proc/self/exe", NULL));
  char path[PATH_MAX];
  int number = 0;
  do {
    snprintf(path, sizeof path, "%s/calls/%04d", home, number++);
  } while (mkdir(path, 0755) != 0 && errno == EEXIST);
  record_process(path);
  record_words(path, "arguments", arguments);
  record_words(path, "environment", environ);

  snprintf(path, sizeof path, "%s/script", home);
  execv(path, arguments);
  return 127;
}
