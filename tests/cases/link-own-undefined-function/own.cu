extern "C" int cuMyHelper();
int main() { return cuMyHelper(); }
