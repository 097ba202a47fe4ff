//! Unix signals, caught and raised as a shell expects of a well-behaved program.
#![cfg(unix)]

use std::ffi::c_int;
use std::{io, mem, ptr};

pub use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

/// Catches signals, but not those that the program was started to ignore, as by `nohup`.
pub fn catch(signals: &[c_int]) -> io::Result<Signals> {
    Signals::new(signals.iter().filter(|&&signal| !is_ignored(signal)))
}

/// Stops the job as Ctrl-Z does, and returns when it is continued. Where no shell could continue
/// it, as under `ssh -t`, the system discards the signal and this returns at once.
pub fn suspend() {
    if is_ignored(SIGTSTP) {
        return;
    }
    let handler = action_of(SIGTSTP);
    // SAFETY: the default action runs no code of ours, and `handler` is what the system just gave.
    unsafe {
        libc::signal(SIGTSTP, libc::SIG_DFL);
        libc::kill(0, SIGTSTP);
        libc::sigaction(SIGTSTP, &handler, ptr::null_mut());
    }
}

fn is_ignored(signal: c_int) -> bool {
    action_of(signal).sa_sigaction == libc::SIG_IGN
}

fn action_of(signal: c_int) -> libc::sigaction {
    // SAFETY: zeroes are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action);
        action
    }
}
