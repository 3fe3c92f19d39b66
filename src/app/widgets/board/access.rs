//! The board as assistive technology meets it: a grid of named squares.

use eframe::egui::{
    Event, Id, Rect, Response, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo, accesskit::Action,
};

use crate::{
    app::widgets::painter::pos,
    board::{Attack, Size, Square},
    diagram::{Diagram, Placement},
};

/// Of a larger board, only this many rows and columns around the cursor are described at a time.
const DESCRIBED: usize = 16;

fn square_id(board: Id, square: Square) -> Id {
    board.with((square.row(), square.column()))
}

fn described(size: Size, cursor: Square) -> impl Iterator<Item = Square> {
    let count = DESCRIBED.min(size.get());
    let around = move |centre: usize| {
        let first = centre.saturating_sub(count / 2).min(size.get() - count);
        first..first + count
    };
    around(cursor.row())
        .flat_map(move |row| around(cursor.column()).map(move |column| Square::new(row, column)))
}

/// The square that a screen reader has clicked.
pub fn activated(ui: &Ui, board: Id, size: Size, cursor: Square) -> Option<Square> {
    let has_requests = ui.input(|input| {
        input
            .events
            .iter()
            .any(|event| matches!(event, Event::AccessKitActionRequest(_)))
    });
    let is_clicked = |&square: &Square| {
        ui.input(|input| {
            input.has_accesskit_action_request(square_id(board, square), Action::Click)
        })
    };
    has_requests.then(|| described(size, cursor).find(is_clicked))?
}

pub fn describe(ui: &mut Ui, board: &Response, diagram: &Diagram, at: Placement, cursor: Square) {
    board.widget_info(|| {
        WidgetInfo::labeled(Role::Grid, true, format!("Board, {}", diagram.size()))
    });
    // With nobody listening there is no node, and no need to name anything.
    if ui
        .ctx()
        .accesskit_node_builder(board.id, |node| {
            node.set_active_descendant(square_id(board.id, cursor).accesskit_id())
        })
        .is_none()
    {
        return;
    }
    let ui = ui.new_child(
        UiBuilder::new()
            .id_salt("squares")
            .max_rect(board.rect)
            .accessibility_parent(board.id),
    );
    for square in described(diagram.size(), cursor) {
        let response = ui.interact(
            Rect::from_center_size(pos(at.centre(square)), Vec2::splat(at.cell)),
            square_id(board.id, square),
            Sense::hover(),
        );
        response.widget_info(|| WidgetInfo::labeled(Role::GridCell, true, name(diagram, square)));
        ui.ctx()
            .accesskit_node_builder(response.id, |node| node.add_action(Action::Click));
    }
}

/// "c4, queen, attacked by e6".
fn name(diagram: &Diagram, square: Square) -> String {
    let (position, size) = (&diagram.position, diagram.size());
    let label = |square| diagram.labels.square(square, size);
    let has_queen = position.queens().contains(square);
    let mut parts = vec![label(square)];
    let regions = diagram.regions.as_deref();
    parts.extend(regions.map(|regions| format!("{} region", regions.color(regions.at(square)))));
    let states = [
        (has_queen, "queen"),
        (diagram.accented.contains(square), "placed by the solver"),
        (diagram.tentative.contains(square), "only tried"),
        (diagram.fixed.contains(square), "fixed"),
        (position.blocked().contains(square), "blocked"),
        (diagram.marks.contains(square), "crossed out"),
    ];
    parts.extend(
        states
            .into_iter()
            .filter(|(holds, _)| *holds)
            .map(|(_, state)| state.to_owned()),
    );
    let attackers: Vec<_> = position
        .queens()
        .iter()
        .filter(|&queen| {
            let shares_region =
                regions.is_some_and(|regions| regions.at(queen) == regions.at(square));
            Attack::between(queen, square).is_some() || (shares_region && queen != square)
        })
        .take(4)
        .map(label)
        .collect();
    if !attackers.is_empty()
        && (if has_queen {
            diagram.show_clashes
        } else {
            diagram.shade_attacks
        })
    {
        parts.push(format!("attacked by {}", attackers.join(" and ")));
    }
    parts.extend(
        diagram
            .heat
            .as_ref()
            .map(|heat| format!("in {}", heat.get(square).solutions())),
    );
    parts.join(", ")
}
