#include "say.h"

int main() { SAY("%s\n", "ready"); }
