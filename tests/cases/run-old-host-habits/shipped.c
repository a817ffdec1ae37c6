const char* greeting(void) { return "sum"; }
