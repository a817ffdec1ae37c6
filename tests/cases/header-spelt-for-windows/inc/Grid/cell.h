#include "..\Units.h"

struct Cell {
  float heat;
};
