constexpr int cell_count = 8;
