//! Tetris for ficha.
