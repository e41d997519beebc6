//! The nearest colour, for terminals without true colour.

const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

pub(crate) fn nearest_of_256(rgb: [u8; 3]) -> u8 {
    let step = |channel: u8| {
        (0..6).min_by_key(|&step| CUBE_LEVELS[usize::from(step)].abs_diff(channel)).unwrap_or(0u8)
    };
    let [red, green, blue] = rgb.map(step);
    let in_cube = (
        16 + 36 * red + 6 * green + blue,
        [red, green, blue].map(|step| CUBE_LEVELS[usize::from(step)]),
    );
    let greys = (0..24).map(|grey| (232 + grey, [8 + 10 * grey; 3]));
    nearest(rgb, std::iter::once(in_cube).chain(greys))
}

/// Terminals differ here; these are the values of the VGA text mode, near enough.
pub(crate) fn nearest_of_16(rgb: [u8; 3]) -> u8 {
    let colour = |index: u8| [1, 2, 4].map(|bit| u8::from(index & bit != 0) * 170 + index / 8 * 85);
    nearest(rgb, (0..16).map(|index| (index, colour(index))))
}

fn nearest(wanted: [u8; 3], palette: impl Iterator<Item = (u8, [u8; 3])>) -> u8 {
    let distance = |rgb: &[u8; 3]| -> u32 {
        rgb.iter().zip(wanted).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    palette.min_by_key(|(_, rgb)| distance(rgb)).map_or(0, |(index, _)| index)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn well_known_colours_find_their_numbers() {
        let colours = [[255, 0, 0], [0, 0, 0], [128, 128, 128], [250, 250, 90]];
        assert_eq!(colours.map(nearest_of_256), [196, 16, 244, 227]);
        assert_eq!(colours.map(nearest_of_16), [1, 0, 7, 11]);
    }
}
