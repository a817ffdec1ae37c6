extern char* sys_errlist[];
extern int sys_nerr;
int pthread_yield(void);

const char* third(void) {
  pthread_yield();
  return 3 < sys_nerr ? sys_errlist[3] : "";
}
