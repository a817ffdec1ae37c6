#include <algorithm>

struct Item {};

void order(Item* items) { std::sort(items, items + 2); }
