int calls;
int count() { return ++calls; }
