//! Shapes, each as about how far a point is outside it: negative within.

pub fn disc(x: f32, y: f32, radius: f32) -> f32 {
    (x * x + y * y).sqrt() - radius
}

pub fn oval(x: f32, y: f32, half_width: f32, half_height: f32) -> f32 {
    disc(x / half_width, y / half_height, 1.0) * half_width.min(half_height)
}

pub fn rounded_box(x: f32, y: f32, half_width: f32, half_height: f32, radius: f32) -> f32 {
    let (x, y) = (x.abs() - half_width + radius, y.abs() - half_height + radius);
    if x > 0.0 && y > 0.0 { disc(x, y, radius) } else { x.max(y) - radius }
}

/// How far `x` is from the nearest multiple of `period`.
pub fn repeated(x: f32, period: f32) -> f32 {
    (x - (x / period + 0.5).floor() * period).abs()
}
