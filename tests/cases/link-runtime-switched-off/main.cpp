extern "C" int compute();
int main() { return compute() == 42 ? 0 : 1; }
