#include "collectives.c"

extern "C" int collectives_in_c(ncclComm_t communicator);

int main() {
  ncclComm_t communicator;
  if (ncclCommInitAll(&communicator, 1, nullptr) != ncclSuccess) {
    puts("NCCL does not start");
    return 1;
  }
  const int failures = collectives_in_c(communicator) + collectives_in_cpp(communicator);
  ncclCommDestroy(communicator);
  return failures;
}
