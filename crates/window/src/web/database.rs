//! The browser's IndexedDB and the other tabs, as `web/page/database.js` and `tabs.js` offer them.

use std::io::{self, ErrorKind};
use std::sync::Arc;

use undercroft_store::{Database, Location, PackedFile, Replica, Storage};
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Array, Error};

#[wasm_bindgen(raw_module = "./database.js")]
extern "C" {
    type Row;
    #[wasm_bindgen(method, getter)]
    fn key(this: &Row) -> String;
    #[wasm_bindgen(method, getter)]
    fn version(this: &Row) -> f64;
    #[wasm_bindgen(method, getter)]
    fn body(this: &Row) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn tail(this: &Row) -> Vec<u8>;

    /// The row with a key, or else every row.
    #[wasm_bindgen(catch, js_name = readRows)]
    async fn read_rows(key: Option<String>) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    async fn swap(
        key: String,
        old_version: Option<f64>,
        version: Option<f64>,
        body: Option<Vec<u8>>,
        tail: Option<Vec<u8>>,
    ) -> Result<JsValue, JsValue>;
}

#[wasm_bindgen(raw_module = "./local-storage.js")]
extern "C" {
    /// Rows whose bodies are not compressed.
    #[wasm_bindgen(js_name = filesToCarryOver)]
    async fn files_to_carry_over() -> JsValue;
    #[wasm_bindgen(js_name = markCarriedOver)]
    async fn mark_carried_over();
}

#[wasm_bindgen(raw_module = "./tabs.js")]
extern "C" {
    #[wasm_bindgen(js_name = announceClaims)]
    fn announce_claims(keys: Vec<String>);
    #[wasm_bindgen(js_name = isClaimedElsewhere)]
    fn is_claimed_elsewhere(key: &str) -> bool;
    #[wasm_bindgen(js_name = requestSynchronize)]
    fn request_synchronize();
    /// Waits for work, and gives the keys of the files that other tabs have changed.
    #[wasm_bindgen(js_name = nextChanges)]
    async fn next_changes(is_retrying: bool) -> JsValue;
}

#[derive(Clone)]
pub(super) struct IndexedDb;

/// The site's files, with those that an earlier release left in local storage.
pub(super) async fn open() -> Replica<IndexedDb> {
    let pack = |row: &Row| PackedFile::new(row.version() as u64, &row.body());
    let replica = Replica::new(IndexedDb, files(&files_to_carry_over().await, pack));
    replica.synchronize(&[]).await;
    replica
}

/// Runs as long as the page, and calls back when storing begins or ceases to fail.
pub(super) async fn keep_synchronized(replica: Replica<IndexedDb>, on_status_change: impl Fn()) {
    loop {
        announce_claims(replica.claimed().iter().map(Location::key).collect());
        let was_failing = replica.failure().is_some();
        if replica.is_stored() {
            mark_carried_over().await;
        }
        let keys = Array::from(&next_changes(was_failing).await);
        let changed: Vec<_> =
            keys.iter().filter_map(|key| Location::from_key(&key.as_string()?)).collect();
        replica.synchronize(&changed).await;
        if replica.failure().is_some() != was_failing {
            on_status_change();
        }
    }
}

impl Database for IndexedDb {
    const NAME: &str = "IndexedDB";

    async fn read_all(&self) -> io::Result<Vec<(Location, PackedFile)>> {
        Ok(files(&read_rows(None).await.map_err(io_error)?, packed_file))
    }

    async fn read(&self, location: &Location) -> io::Result<Option<PackedFile>> {
        let rows = read_rows(Some(location.key())).await.map_err(io_error)?;
        Ok(files(&rows, packed_file).pop().map(|(_, file)| file))
    }

    async fn swap(
        &self,
        location: &Location,
        old: Option<&PackedFile>,
        new: Option<&PackedFile>,
    ) -> io::Result<bool> {
        let version = |file: Option<&PackedFile>| Some(file?.version as f64);
        let is_new = |body: &&Arc<[u8]>| old.is_none_or(|old| !Arc::ptr_eq(&old.body, body));
        let body = new.map(|file| &file.body).filter(is_new).map(|body| body.to_vec());
        let tail = new.map(|file| file.tail.clone());
        let swapped = swap(location.key(), version(old), version(new), body, tail).await;
        Ok(swapped.map_err(io_error)?.is_truthy())
    }

    fn request_synchronize(&self) {
        request_synchronize();
    }

    fn is_claimed_elsewhere(&self, location: &Location) -> bool {
        is_claimed_elsewhere(&location.key())
    }
}

fn files(rows: &JsValue, file: impl Fn(&Row) -> PackedFile) -> Vec<(Location, PackedFile)> {
    let rows = Array::from(rows).into_iter().map(Row::unchecked_from_js);
    rows.filter_map(|row| Some((Location::from_key(&row.key())?, file(&row)))).collect()
}

fn packed_file(row: &Row) -> PackedFile {
    PackedFile { version: row.version() as u64, body: row.body().into(), tail: row.tail() }
}

fn io_error(thrown: JsValue) -> io::Error {
    let error: Error = thrown.unchecked_into();
    let kind = match String::from(error.name()).as_str() {
        "QuotaExceededError" => ErrorKind::StorageFull,
        "SecurityError" => ErrorKind::PermissionDenied,
        _ => ErrorKind::Other,
    };
    io::Error::new(kind, String::from(error.message()))
}
