//! Line mode: plain scrolling text with prompts.
