/* The texts of errors and signals, as glibc declared them before 2.32. message_tables.c defines them. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

extern int sys_nerr, _sys_nerr;
extern const char *const sys_errlist[], *const _sys_errlist[];
extern const char *const sys_siglist[], *const _sys_siglist[];

#ifdef __cplusplus
}
#endif
