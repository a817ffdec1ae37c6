"""The parts of compare-declarations."""
