int count_devices();

int main() { return count_devices() > 0 ? 0 : 1; }
