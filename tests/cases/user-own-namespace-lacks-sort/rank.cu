namespace mythrust {
void shuffle(int* first, int* last);
}

void rank(int* keys) { mythrust::sort(keys, keys + mythrust::optional); }
