extern "C" int in_c();
int in_cuda();

int main() { return in_c() != 0 ? 1 : in_cuda(); }
