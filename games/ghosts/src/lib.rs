//! Ghosts for ficha.
