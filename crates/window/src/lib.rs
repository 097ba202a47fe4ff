//! Undercroft in a window, on the desktop and in the browser.
