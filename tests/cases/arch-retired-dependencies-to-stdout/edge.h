constexpr int kBorder = 2;
