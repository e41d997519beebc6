//! MiniCandyCrash for ficha.
