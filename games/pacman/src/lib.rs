//! PacMan for ficha.
