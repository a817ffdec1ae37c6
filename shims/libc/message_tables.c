/* The texts of errors and signals, which glibc no longer lets a program link with. g++ reads this file as C++. */
#ifdef __cplusplus
extern "C" {
#endif

/* Both came with the release that removed the tables, and give the same untranslated texts. */
const char* strerrordesc_np(int error);
const char* sigdescr_np(int signal);

enum { error_count = 135, signal_count = 65 };

int sys_nerr = error_count;
int _sys_nerr = error_count;
const char* sys_errlist[error_count];
const char* _sys_errlist[error_count];
const char* sys_siglist[signal_count];
const char* _sys_siglist[signal_count];

__attribute__((constructor(101))) static void fill_tables(void) {
  int at;
  for (at = 0; at < error_count; ++at) {
    sys_errlist[at] = _sys_errlist[at] = strerrordesc_np(at);
  }
  for (at = 0; at < signal_count; ++at) {
    sys_siglist[at] = _sys_siglist[at] = sigdescr_np(at);
  }
}

#ifdef __cplusplus
}
#endif
