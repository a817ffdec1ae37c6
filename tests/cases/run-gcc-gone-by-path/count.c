int count(void) { return 12; }
