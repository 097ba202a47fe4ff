//! Saves, under kills, full disks and second copies.
