extern "C" const char* pcap_lib_version();

__global__ void count(int* packets) { ++*packets; }

int main() { return pcap_lib_version() == nullptr; }
