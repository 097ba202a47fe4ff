//! Files in the browser's local storage.
//!
//! A file is one item, so every write is whole or not at all. Its value is the time of writing, a
//! space, and the text. A claim is a second item that names the tab which holds it, and counts only
//! while that tab is open, so a tab that is killed leaves nothing locked.

use std::io::{self, ErrorKind};

use undercroft_store::{Claim, Durability, Location, Patience, Storage};
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Date, Error};

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_name = thisTab)]
    fn this_tab() -> String;
    #[wasm_bindgen(js_name = isTabOpen)]
    fn is_tab_open(tab: &str) -> bool;
}

/// The storage of the page's site.
pub(super) struct Browser;

fn items() -> io::Result<web_sys::Storage> {
    let window = web_sys::window().ok_or(ErrorKind::Unsupported)?;
    Ok(window.local_storage().map_err(refusal)?.ok_or(ErrorKind::Unsupported)?)
}

fn refusal(thrown: JsValue) -> io::Error {
    let error: Error = thrown.unchecked_into();
    let kind = match String::from(error.name()).as_str() {
        "QuotaExceededError" => ErrorKind::StorageFull,
        "SecurityError" => ErrorKind::PermissionDenied,
        _ => ErrorKind::Other,
    };
    io::Error::new(kind, String::from(error.message()))
}

fn file_key(location: &Location) -> String {
    format!("undercroft/{}", location.key())
}

fn claim_key(location: &Location) -> String {
    format!("undercroft/claims/{}", location.key())
}

fn holder(location: &Location) -> io::Result<Option<String>> {
    items()?.get_item(&claim_key(location)).map_err(refusal)
}

/// When a file was written, and its text.
fn load(location: &Location) -> io::Result<(u64, String)> {
    let value =
        items()?.get_item(&file_key(location)).map_err(refusal)?.ok_or(ErrorKind::NotFound)?;
    let (time, text) = value.split_once(' ').ok_or(ErrorKind::InvalidData)?;
    Ok((time.parse().map_err(io::Error::other)?, text.to_owned()))
}

fn store(location: &Location, bytes: &[u8]) -> io::Result<()> {
    let text = str::from_utf8(bytes).map_err(io::Error::other)?;
    items()?
        .set_item(&file_key(location), &format!("{} {text}", Date::now() as u64))
        .map_err(refusal)
}

impl Storage for Browser {
    fn read(&self, location: &Location) -> io::Result<Vec<u8>> {
        Ok(load(location)?.1.into_bytes())
    }

    fn modified(&self, location: &Location) -> Option<u64> {
        Some(load(location).ok()?.0)
    }

    fn saves(&self) -> io::Result<Vec<String>> {
        let (items, folder) = (items()?, file_key(&Location::Saves(String::new())));
        let keys =
            (0..items.length().map_err(refusal)?).filter_map(|index| items.key(index).ok()?);
        Ok(keys.filter_map(|key| Some(key.strip_prefix(&folder)?.to_owned())).collect())
    }

    fn create(&self, location: &Location, bytes: &[u8]) -> io::Result<Box<dyn Claim>> {
        if self.modified(location).is_some() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        store(location, bytes)?;
        self.claim(location, Patience::Refuse)
    }

    fn claim(&self, location: &Location, patience: Patience) -> io::Result<Box<dyn Claim>> {
        let bytes = self.read(location)?;
        // A page cannot wait, but nor is a brief claim ever held from one frame to the next.
        if patience == Patience::Refuse && holder(location)?.is_some_and(|tab| is_tab_open(&tab)) {
            return Err(ErrorKind::WouldBlock.into());
        }
        // A full storage may have no room for the mark, and must still let a save be deleted.
        if items()?.set_item(&claim_key(location), &this_tab()).is_err() {
            items()?.remove_item(&claim_key(location)).map_err(refusal)?;
        }
        Ok(Box::new(Claimed { location: location.clone(), bytes }))
    }

    fn remove(&self, location: &Location) -> io::Result<()> {
        items()?.remove_item(&file_key(location)).map_err(refusal)
    }

    /// A site has only a few megabytes, and every write is a rewrite anyway.
    fn slack(&self) -> usize {
        0
    }
}

struct Claimed {
    location: Location,
    /// What the file holds, so that adding to it needs no read.
    bytes: Vec<u8>,
}

impl Claim for Claimed {
    fn read(&mut self) -> io::Result<Vec<u8>> {
        Ok(self.bytes.clone())
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.replace(&[&self.bytes, bytes].concat(), Durability::Crash)
    }

    fn replace(&mut self, bytes: &[u8], _: Durability) -> io::Result<()> {
        self.sync()?;
        store(&self.location, bytes)?;
        self.bytes = bytes.into();
        Ok(())
    }

    fn is_in_place(&self) -> bool {
        Browser.modified(&self.location).is_some()
    }

    /// The browser decides when to reach the disk. This only checks that the claim still holds.
    fn sync(&mut self) -> io::Result<()> {
        let is_taken = holder(&self.location)?.is_some_and(|tab| tab != this_tab());
        if is_taken { Err(ErrorKind::WouldBlock.into()) } else { Ok(()) }
    }
}

impl Drop for Claimed {
    fn drop(&mut self) {
        if let (Ok(()), Ok(items)) = (self.sync(), items()) {
            // A mark that stays behind lapses with this tab.
            items.remove_item(&claim_key(&self.location)).ok();
        }
    }
}
