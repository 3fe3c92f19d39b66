use super::{form::Form, preferences, previewer::Previewer};
use crate::{
    app::{
        preferences::{ExportPreferences, Preferences},
        state::AppState,
    },
    browse::HeatMapQuery,
    export::{Request, Subject},
    words::capitalised,
};

pub struct ExportDialog {
    /// One for each subject that the tab offered.
    pub(super) forms: Vec<Form>,
    pub(super) chosen: usize,
    pub(super) shows_more: bool,
    pub(super) preferences: ExportPreferences,
    /// Counts a heat map that the tab did not have.
    pub(super) heat: HeatMapQuery,
    pub(super) previewer: Previewer,
}

/// What the foot of the dialog says.
#[derive(Clone)]
pub enum Status {
    /// The file can be saved.
    Ready(String),
    /// The file can be saved, but may not look as it should.
    Warning(String),
    /// Something has to be counted first.
    Waiting(String),
    Problem(String),
}

impl Status {
    pub fn allows_saving(&self) -> bool {
        matches!(self, Self::Ready(_) | Self::Warning(_))
    }
}

impl ExportDialog {
    /// `None` if there is nothing to export.
    pub fn new(subjects: Vec<Subject>, state: &AppState) -> Option<Self> {
        let preferences = preferences::recall(state);
        let form = |subject| Form::new(preferences::request_for(subject, &preferences));
        let forms = Vec::from_iter(subjects.into_iter().map(form));
        (!forms.is_empty()).then(|| Self {
            forms,
            chosen: 0,
            shows_more: false,
            preferences,
            heat: HeatMapQuery::default(),
            previewer: Previewer::default(),
        })
    }

    pub fn write_preferences(&self, preferences: &mut Preferences) {
        preferences.export.clone_from(&self.preferences);
    }

    pub(super) fn form(&self) -> &Form {
        &self.forms[self.chosen]
    }

    /// What Save would write, or why there is nothing yet.
    pub(super) fn request(&self) -> Result<Request, Status> {
        let form = self.form();
        if let Some(problem) = &form.problem {
            return Err(Status::Problem(capitalised(problem)));
        }
        let mut request = form.request.clone();
        if request.kind().has_paper(request.format) {
            // It is left from a format without paper, and its field is not on show.
            request.style.sizes.width = None;
        }
        if let Subject::Board(board) = &mut request.subject
            && board.uncounted().is_some()
        {
            let Some(map) = self.heat.map_to_export() else {
                let remark = self.heat.remark();
                return Err(Status::Waiting(
                    remark.unwrap_or("Working out the heat map…".into()),
                ));
            };
            board.diagram.heat = Some(map.clone());
        }
        Ok(request)
    }

    pub(super) fn status(&self) -> Status {
        match self.request() {
            Ok(_) => self.previewer.status(),
            Err(status) => status,
        }
    }
}
