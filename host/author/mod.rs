//! Tools for those who write games.
