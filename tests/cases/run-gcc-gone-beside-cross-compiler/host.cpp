int cells() { return 12; }
