//! A certifying solver for impartial games on items and heaps.
