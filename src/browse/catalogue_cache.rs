//! The catalogues that a window's tabs share, so that nothing is counted twice.

use std::{
    cell::RefCell,
    collections::VecDeque,
    path::PathBuf,
    rc::{Rc, Weak},
    sync::Arc,
};

use super::{count::Count, filter::Filter};
use crate::{board::Size, catalogue::Catalogue, work::Workers};

/// So many catalogues are kept after their use. Each holds at most a few megabytes.
const KEPT: usize = 8;

struct CacheEntry {
    filter: Filter,
    catalogue: Arc<Catalogue>,
    /// Its browsers own it, so it stops with the last of them.
    count: Weak<Count>,
}

/// Clones share their catalogues.
#[derive(Clone)]
pub struct CatalogueCache {
    workers: Workers,
    cache: Option<PathBuf>,
    /// The one used last is at the front.
    volumes: Rc<RefCell<VecDeque<CacheEntry>>>,
}

impl CatalogueCache {
    /// Long counts are kept in the `cache` folder from run to run.
    pub fn new(workers: Workers, cache: Option<PathBuf>) -> Self {
        Self {
            workers,
            cache,
            volumes: Rc::default(),
        }
    }

    pub fn workers(&self) -> &Workers {
        &self.workers
    }

    pub fn catalogue(&self, filter: &Filter) -> Arc<Catalogue> {
        self.consult(filter, |volume| volume.catalogue.clone())
    }

    /// The catalogue of the empty board, whose numbers are the overall ones.
    pub fn overall(&self, size: Size) -> Arc<Catalogue> {
        self.catalogue(&Filter::open(size))
    }

    /// The count that another browser has under way, or a new one.
    pub(super) fn count(&self, filter: &Filter) -> Rc<Count> {
        self.consult(filter, |volume| {
            volume.count.upgrade().unwrap_or_else(|| {
                let count = Rc::new(Count::new(volume.catalogue.clone(), self.workers.clone()));
                volume.count = Rc::downgrade(&count);
                count
            })
        })
    }

    fn consult<T>(&self, filter: &Filter, read: impl FnOnce(&mut CacheEntry) -> T) -> T {
        let mut volumes = self.volumes.borrow_mut();
        let held = volumes.iter().position(|volume| volume.filter == *filter);
        let mut volume = held
            .and_then(|index| volumes.remove(index))
            .unwrap_or_else(|| self.open(filter));
        let answer = read(&mut volume);
        volumes.push_front(volume);
        let is_idle = |volume: &CacheEntry| Arc::strong_count(&volume.catalogue) == 1;
        if let Some(oldest @ KEPT..) = volumes.iter().rposition(is_idle) {
            volumes.remove(oldest);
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
