//! The cache and checkpoints.

use super::*;

fn cached(side: usize, folder: &std::path::Path) -> Catalogue {
    Catalogue::new(empty(side), Selection::ALL).cached_in(folder.to_owned())
}

/// Leaves the finished table of 12×12 in the folder, though it is too quick to be kept unasked.
fn cache_twelve(folder: &std::path::Path) {
    let catalogue = cached(12, folder);
    catalogue.prepare(&Control::default()).unwrap();
    catalogue
        .cache()
        .unwrap()
        .save(lock(&catalogue.subtotals).filling());
}

#[test]
fn a_cached_count_goes_on_where_it_was_stopped_and_is_then_known_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let (first, control) = (cached(15, folder.path()), Control::default());
    let mut brief = Duration::ZERO;
    while first.share_counted() == 0.0 {
        brief += Duration::from_millis(1);
        first.total(&control.within(brief)).unwrap_err();
    }
    first
        .cache()
        .unwrap()
        .save(lock(&first.subtotals).filling());

    let second = cached(15, folder.path());
    assert_eq!(second.total(&cancelled()), Err(Stopped));
    assert_eq!(second.share_counted(), first.share_counted());
    assert_eq!(second.total(&control), Ok(2_279_184));

    let third = cached(15, folder.path());
    assert_eq!(third.total(&cancelled()), Ok(2_279_184));
    let mirrored = |number| {
        third
            .nth(number, &control)
            .unwrap()
            .unwrap()
            .transformed(Symmetry::FlipLeftRight)
    };
    assert_eq!(
        third.number_of(&mirrored(1_000_000), &control),
        Ok(Some(1_279_185))
    );
}

#[test]
fn a_damaged_or_outdated_cache_is_counted_again() {
    let folder = tempfile::tempdir().unwrap();
    cache_twelve(folder.path());
    let path = fs::read_dir(folder.path())
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    let whole = fs::read_to_string(&path).unwrap();
    assert_eq!(cached(12, folder.path()).total(&cancelled()), Ok(14_200));
    for spoilt in [
        whole.replace("[0,", "[7,"),
        whole.replace("\"division\":", "\"division\":9"),
        whole[..whole.len() / 2].to_owned(),
        String::new(),
    ] {
        assert_ne!(spoilt, whole);
        fs::write(&path, spoilt).unwrap();
        let catalogue = cached(12, folder.path());
        assert_eq!(catalogue.total(&cancelled()), Err(Stopped));
        assert_eq!(catalogue.total(&Control::default()), Ok(14_200));
    }
}

#[test]
fn the_cache_drops_its_oldest_files_and_no_others() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["subtotals-00000000.json", "notes.txt"] {
        let file = fs::File::create(folder.path().join(name)).unwrap();
        file.set_len(cache::MOST_BYTES).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    cache_twelve(folder.path());
    assert!(folder.path().join("notes.txt").exists());
    assert!(!folder.path().join("subtotals-00000000.json").exists());
    assert_eq!(cached(12, folder.path()).total(&cancelled()), Ok(14_200));
}

#[test]
fn a_checkpoint_keeps_the_work_of_a_count_that_was_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let (path, position) = (folder.path().join("checkpoint"), empty(16));
    let open = || Checkpoint::open(&path, &position, Part::WHOLE).unwrap();
    let mut brief = Duration::ZERO;
    while open().share_left() == 1.0 {
        brief += Duration::from_millis(1);
        let briefly = Control::default().within(brief);
        open().finish(&briefly).unwrap_err();
    }
    assert_eq!(open().finish(&Control::default()).unwrap(), 14_772_512);
    assert_eq!(open().finish(&cancelled()).unwrap(), 14_772_512);
}

#[test]
fn a_checkpoint_that_a_release_left_unfinished_leads_to_the_published_total() {
    let folder = tempfile::tempdir().unwrap();
    let (path, position) = (folder.path().join("checkpoint"), empty(18));
    let begun = include_bytes!("../../../tests/data/formats/checkpoint-v1-begun.json");
    fs::write(&path, begun).unwrap();
    let checkpoint = Checkpoint::open(&path, &position, Part::WHOLE).unwrap();
    assert!(checkpoint.share_left() < 0.5);
    assert_eq!(checkpoint.finish(&Control::default()).unwrap(), 666_090_624);
}
