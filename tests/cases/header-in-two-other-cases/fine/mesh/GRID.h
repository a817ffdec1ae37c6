constexpr int cell_count = 64;
