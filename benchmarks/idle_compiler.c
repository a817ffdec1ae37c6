// A compiler that does nothing, so that only the wrapper is timed. Questions about itself go to the real nvcc,
// and so does a flag that it must refuse.
#include <string.h>
#include <unistd.h>

int main(int count, char** arguments) {
  static const char* const questions[] = {"--version",       "-V",       "--help", "--list-gpu-code",
                                          "--list-gpu-arch", "--dryrun", "-fPIC"};
  for (int at = 1; at < count && at <= 2; ++at) {
    for (size_t question = 0; question < sizeof questions / sizeof *questions; ++question) {
      if (strcmp(arguments[at], questions[question]) == 0) {
        arguments[0] = REAL_NVCC;
        execv(REAL_NVCC, arguments);
        return 127;
      }
    }
  }
  return 0;
}
