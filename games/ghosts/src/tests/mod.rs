//! Tests of the whole game, played as the host plays it.
