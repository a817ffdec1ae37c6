extern "C" const char* pcap_lib_version();

int main() { return pcap_lib_version() == nullptr; }
