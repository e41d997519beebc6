//! ficha
fn main() {}
