int compute(void);
int main(void) { return compute() == 42 ? 0 : 1; }
