//! Undercroft's content files, saves, records and settings.
