struct Colour {
  float red, green, blue;
};

texture<Colour> wood;
