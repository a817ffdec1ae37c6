[[deprecated]] int currentCount();

int twice() { return 2 * currentCount(); }
