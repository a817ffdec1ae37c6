/* pthread_yield, which glibc no longer lets a program link with. g++ reads this file as C++. */
#include <sched.h>

#ifdef __cplusplus
extern "C" {
#endif

int pthread_yield(void) { return sched_yield(); }

#ifdef __cplusplus
}
#endif
