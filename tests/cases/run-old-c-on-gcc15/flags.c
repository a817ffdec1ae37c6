typedef int bool;

bool is_set(unsigned* flag) { return *flag != 0; }
