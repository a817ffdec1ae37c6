int blink(void) { return 1; }
