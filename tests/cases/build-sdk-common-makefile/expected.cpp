int expected(int value) { return 3 * value; }
