//! The map of solutions as the user moves through it.

use eframe::egui::Context;

use crate::{
    app::state::AppState,
    board::{HeatMap, Position, Quantity, Solution, SolutionMap, Square},
    browse::{Filter, MapBrowser},
    catalogue::Subtree,
    diagram::{Diagram, MapZoom, branch_diagram},
    work::{Priority, Query},
};

/// Longer than other motion, since the eye has to follow a branch across the window.
const ZOOM_SECONDS: f64 = 0.22;
/// A branch that the pointer only passes over gets no examples.
const REST_SECONDS: f64 = 0.1;
/// How many solutions of a branch the side panel shows.
const EXAMPLES: usize = 8;

/// What the user does to the map with the pointer. Each has the index of a branch, or a depth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MapGesture {
    Point(Option<usize>),
    Click(usize),
    /// A click on a branch of the level above.
    ClickAbove(usize),
    /// To the level whose path has so many queens.
    GoBackTo(usize),
}

/// The level of the map on show, with what is chosen and pointed at there.
pub struct MapViewer {
    pub browser: MapBrowser,
    /// The index of the branch under the pointer.
    pointed: Option<usize>,
    /// Whether a branch counts as chosen. After a click into a branch none does, so that the
    /// side panel stays on what was clicked.
    has_choice: bool,
    zoom: Option<ZoomAnimation>,
    /// The path of the branch in focus, and since when, by egui's clock.
    focused: (Vec<Square>, f64),
    /// A few solutions of the branch in focus, by its path.
    examples: Query<Vec<Square>, Vec<Solution>>,
}

/// A move into a branch or out of one, while it lasts.
struct ZoomAnimation {
    is_inward: bool,
    /// By egui's clock, from the first frame.
    started: Option<f64>,
    /// From 0 to 1.
    progress: f32,
}

/// The solutions that the side panel speaks of: a branch, or the whole level.
pub struct Focus<'a> {
    pub start: &'a Position,
    pub path: Vec<Square>,
    pub solutions: Quantity,
    pub heat: Option<&'a HeatMap>,
}

impl Focus<'_> {
    pub fn diagram(&self) -> Diagram {
        branch_diagram(self.start, &self.path, self.solutions, self.heat)
    }
}

impl MapViewer {
    pub fn new(filter: Filter) -> Self {
        Self {
            browser: MapBrowser::new(filter),
            pointed: None,
            has_choice: true,
            zoom: None,
            focused: (Vec::new(), 0.0),
            examples: Query::default(),
        }
    }

    pub fn pointed(&self) -> Option<usize> {
        self.pointed
    }

    pub fn chosen(&self) -> Option<usize> {
        self.browser.chosen_index().filter(|_| self.has_choice)
    }

    pub fn focus(&self) -> Focus<'_> {
        let map = self.browser.current();
        let branch = self
            .pointed
            .or(self.chosen())
            .and_then(|index| map.branches.get(index));
        Focus {
            start: &map.start,
            path: branch.map_or_else(|| map.path.clone(), |branch| map.path_to(branch)),
            solutions: branch.map_or(map.solutions, |branch| branch.solutions),
            heat: branch.map_or(&map.heat, |branch| &branch.heat).as_ref(),
        }
    }

    /// A few solutions of the branch in focus, once they are found.
    pub fn examples(&self) -> &[Solution] {
        self.examples
            .answer_to(&self.focus().path)
            .map_or(&[], Vec::as_slice)
    }

    /// Moves the zoom on, and looks for examples once the focus has come to rest.
    pub fn poll(&mut self, ctx: &Context, state: &AppState) {
        let now = ctx.input(|input| input.time);
        self.animate(ctx, now, state.preferences.motion);
        let path = self.focus().path;
        if self.focused.0 != path {
            self.focused = (path, now);
            self.examples.forget();
        }
        let wait = self.focused.1 + REST_SECONDS - now;
        if wait > 0.0 {
            return ctx.request_repaint_after_secs(wait as f32);
        }
        self.examples.ask(&self.focused.0, |path| {
            let subtree = Subtree {
                filter: self.browser.filter().clone(),
                path,
            };
            state.workers().spawn(Priority::Background, move |control| {
                subtree.examples(EXAMPLES, control)
            })
        });
    }

    /// While the view moves between two levels: the outer one, and how far in the view is.
    pub fn zoom(&self) -> Option<(&SolutionMap, MapZoom)> {
        let animation = self.zoom.as_ref()?;
        let eased = 1.0 - (1.0 - animation.progress).powi(2);
        if animation.is_inward {
            let outer = self.browser.parent()?;
            let branch = outer.index_of(*self.browser.current().path.last()?)?;
            Some((
                outer,
                MapZoom {
                    branch,
                    depth: eased,
                },
            ))
        } else {
            let branch = self.browser.chosen_index()?;
            Some((
                self.browser.current(),
                MapZoom {
                    branch,
                    depth: 1.0 - eased,
                },
            ))
        }
    }

    /// Chooses the branch so many to the right, or to the left if negative.
    pub fn choose_beside(&mut self, steps: isize) {
        if let Some(index) = self.pointed.or(self.chosen()) {
            self.browser.choose(index.saturating_add_signed(steps));
        }
        (self.pointed, self.has_choice) = (None, true);
    }

    /// Goes into the branch that is pointed at or chosen, and tells whether it could.
    pub fn enter(&mut self) -> bool {
        self.choose_beside(0);
        let has_entered = self.browser.enter();
        if has_entered {
            self.start_zoom(true);
        }
        has_entered
    }

    pub fn go_back(&mut self) {
        self.go_back_to(self.browser.current().path.len().saturating_sub(1));
    }

    fn go_back_to(&mut self, depth: usize) {
        (self.pointed, self.has_choice) = (None, true);
        if self.browser.go_back_to(depth) {
            self.start_zoom(false);
        }
    }

    pub fn apply_gesture(&mut self, gesture: MapGesture) {
        match gesture {
            MapGesture::Point(index) => self.pointed = index,
            MapGesture::Click(index) => {
                self.pointed = Some(index);
                self.has_choice = !self.enter();
            }
            MapGesture::ClickAbove(index) => {
                self.go_back();
                self.browser.choose(index);
            }
            MapGesture::GoBackTo(depth) => {
                self.go_back_to(depth);
                self.has_choice = false;
            }
        }
    }

    fn start_zoom(&mut self, is_inward: bool) {
        self.zoom = Some(ZoomAnimation {
            is_inward,
            started: None,
            progress: 0.0,
        });
    }

    fn animate(&mut self, ctx: &Context, now: f64, has_motion: bool) {
        let Some(animation) = &mut self.zoom else {
            return;
        };
        animation.progress = ((now - *animation.started.get_or_insert(now)) / ZOOM_SECONDS) as f32;
        if animation.progress >= 1.0 || !has_motion {
            self.zoom = None;
        }
        ctx.request_repaint();
    }

    /// For a map that goes out of sight.
    pub fn pause(&mut self) {
        self.browser.pause();
        self.examples.forget();
        (self.pointed, self.zoom) = (None, None);
    }
}
