const float cold = 0;
