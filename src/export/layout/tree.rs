//! A tree with its legend, laid out so that its labels can be read at the printed width.

use super::{
    Page,
    page::{SMALL_PRINT, TEXT_WIDTH},
};
use crate::{
    diagram::{Point, TreeDirection, TreeFigure, TreeNode},
    export::{Length, Style},
};

/// In points. A small tree gets margins, and not huge labels.
const LARGEST_PRINT: f32 = 10.0;
/// In points: what the page of a book has room for above a caption.
const TALLEST: f32 = 500.0;

/// With no direction given, the tree grows downwards if it can be read so, and else sideways.
/// If it then does not fit a page of the width asked for, it loses its attacked squares.
pub fn page(root: TreeNode, direction: Option<TreeDirection>, style: &Style) -> Page {
    let asked_width = style.sizes.width.map(Length::points);
    let room = asked_width.unwrap_or(TEXT_WIDTH);
    let label_size = |tree: &TreeFigure| TreeFigure::TEXT_SIZE * room / tree.width;
    let arranged = |root: &TreeNode| {
        let down = TreeFigure::growing(root.clone(), direction.unwrap_or(TreeDirection::Down));
        if direction.is_some() || label_size(&down) >= SMALL_PRINT {
            return down;
        }
        let sideways = TreeFigure::growing(root.clone(), TreeDirection::Sideways);
        std::cmp::min_by(down, sideways, |a, b| a.width.total_cmp(&b.width))
    };

    let fits_a_page = |tree: &TreeFigure| {
        let height = tree.height * SMALL_PRINT / TreeFigure::TEXT_SIZE;
        label_size(tree) >= SMALL_PRINT && height <= TALLEST
    };
    let (mut tree, mut remark) = (arranged(&root), None);
    if asked_width.is_some() && direction.is_none() && !fits_a_page(&tree) {
        let mut bare = root;
        bare.remove_pruned();
        let narrower = arranged(&bare);
        if label_size(&narrower) >= SMALL_PRINT {
            (tree, remark) = (narrower, Some("attacked squares are left out"));
        }
    }

    let for_height = TreeFigure::TEXT_SIZE * TALLEST / tree.height;
    let size = label_size(&tree).min(for_height.clamp(SMALL_PRINT + 0.1, LARGEST_PRINT));
    // With no width given, a tree that is too wide makes the figure wider.
    let size = match asked_width {
        Some(_) => size,
        None => size.max(SMALL_PRINT + 0.1),
    };
    let points_per_unit = size / TreeFigure::TEXT_SIZE;
    let width = tree.width.max(room / points_per_unit);
    tree.spread_to(width);
    let legend = tree.legend_within(width, remark);

    let height = tree.height + legend.height;
    let mut page = Page::with_caption_below(width, height, 1.2 * TreeFigure::TEXT_SIZE, style);
    let natural = Length::from_points(width * points_per_unit);
    page.printed_width = style.sizes.width.or(Some(natural));
    let centred = |own: f32, y| Point::new((width - own) / 2.0, y);
    let inks = style.inks();
    tree.draw(&mut page.scene, centred(tree.width, 0.0), &inks);
    legend.draw(&mut page.scene, centred(legend.width, tree.height), &inks);
    if size < SMALL_PRINT {
        let needed = Length::from_points(room * SMALL_PRINT / size + 2.0);
        page.warning = Some(format!(
            "at this width the tree's labels are {size:.1} pt; they reach {SMALL_PRINT} pt at {needed}"
        ));
    }
    page
}
