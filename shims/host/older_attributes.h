// From GCC 11 on, glibc writes __attribute__((__malloc__(deallocator, 1))). The form without arguments stays.
#pragma GCC system_header

#define __malloc__(...)
