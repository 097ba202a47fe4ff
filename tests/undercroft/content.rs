//! Content files: `check`, `new` and `generate`.
