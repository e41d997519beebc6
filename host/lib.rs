//! ficha
