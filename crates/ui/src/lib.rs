//! What each screen of Undercroft shows, what each key does, and all wording.
