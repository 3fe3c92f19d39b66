//! The catalogues that a window's tabs share, so that nothing is counted twice.

use std::{
    cell::RefCell,
    collections::VecDeque,
    path::PathBuf,
    rc::{Rc, Weak},
    sync::Arc,
};

use super::{Filter, count::SharedCount};
use crate::{board::Size, catalogue::Catalogue, work::Workers};

/// So many catalogues are kept after their use. Each holds at most a few megabytes.
const KEPT: usize = 8;

/// One filter's catalogue, and its count while that is in use.
struct CacheEntry {
    filter: Filter,
    catalogue: Arc<Catalogue>,
    /// Its browsers own it, so it stops with the last of them.
    count: Weak<SharedCount>,
}

/// The catalogues of the filters that were used last. Clones share them.
#[derive(Clone)]
pub struct CatalogueCache {
    workers: Workers,
    cache: Option<PathBuf>,
    /// The one used last is at the front.
    entries: Rc<RefCell<VecDeque<CacheEntry>>>,
}

impl CatalogueCache {
    /// Long counts are kept in the `cache` folder from run to run.
    pub fn new(workers: Workers, cache: Option<PathBuf>) -> Self {
        Self {
            workers,
            cache,
            entries: Rc::default(),
        }
    }

    pub fn workers(&self) -> &Workers {
        &self.workers
    }

    pub fn catalogue(&self, filter: &Filter) -> Arc<Catalogue> {
        self.with_entry(filter, |entry| entry.catalogue.clone())
    }

    /// The catalogue of the empty board, whose numbers are the overall ones.
    pub fn overall(&self, size: Size) -> Arc<Catalogue> {
        self.catalogue(&Filter::open(size))
    }

    /// The count that another browser has under way, or a new one.
    pub(super) fn count(&self, filter: &Filter) -> Rc<SharedCount> {
        self.with_entry(filter, |entry| {
            entry.count.upgrade().unwrap_or_else(|| {
                let count = Rc::new(SharedCount::new(
                    entry.catalogue.clone(),
                    self.workers.clone(),
                ));
                entry.count = Rc::downgrade(&count);
                count
            })
        })
    }

    fn with_entry<T>(&self, filter: &Filter, read: impl FnOnce(&mut CacheEntry) -> T) -> T {
        let mut entries = self.entries.borrow_mut();
        let cached = entries.iter().position(|entry| entry.filter == *filter);
        let mut entry = cached
            .and_then(|index| entries.remove(index))
            .unwrap_or_else(|| self.open(filter));
        let answer = read(&mut entry);
        entries.push_front(entry);
        let is_idle = |entry: &CacheEntry| Arc::strong_count(&entry.catalogue) == 1;
        if let Some(oldest @ KEPT..) = entries.iter().rposition(is_idle) {
            entries.remove(oldest);
        }
        answer
    }

    fn open(&self, filter: &Filter) -> CacheEntry {
        let mut catalogue = Catalogue::new(filter.position.clone(), filter.selection);
        if let Some(folder) = &self.cache {
            catalogue = catalogue.cached_in(folder.clone());
        }
        CacheEntry {
            filter: filter.clone(),
            catalogue: Arc::new(catalogue),
            count: Weak::new(),
        }
    }
}
