//! The heat map of whatever a tab or a dialog has on show.

use super::{catalogue_cache::CatalogueCache, survey_query::SurveyQuery};
use crate::{
    board::{HeatMap, Quantity},
    catalogue::Filter,
};

/// The best heat map so far of the filter that was asked about last.
#[derive(Default)]
pub struct HeatMapQuery {
    asked: Option<(Filter, SurveyQuery<HeatMap>)>,
    map: Option<HeatMap>,
}

impl HeatMapQuery {
    /// To be called in every frame. Without a filter the work stops.
    pub fn follow(&mut self, filter: Option<&Filter>, catalogues: &CatalogueCache) {
        let filter = filter.filter(|filter| filter.queens_to_pin() == 0);
        if filter != self.asked.as_ref().map(|(asked, _)| asked) {
            let start = |filter: &Filter| {
                (
                    filter.clone(),
                    SurveyQuery::start(filter.clone().into(), catalogues),
                )
            };
            *self = Self {
                asked: filter.map(start),
                map: None,
            };
        }
        if let Some(better) = self.asked.as_mut().and_then(|(_, query)| query.poll()) {
            self.map = Some(better);
        }
    }

    /// It may be an estimate that is still sharpening.
    pub fn map(&self) -> Option<&HeatMap> {
        self.map.as_ref()
    }

    /// The map once it is exact, or as good an estimate as a command would give.
    pub fn map_to_export(&self) -> Option<&HeatMap> {
        self.map()
            .filter(|_| self.query().is_some_and(SurveyQuery::is_fit_to_export))
    }

    /// Whether a better map is on its way.
    pub fn is_counting(&self) -> bool {
        self.query().is_some_and(SurveyQuery::is_working)
    }

    /// What the legend cannot tell: that an exact map is coming, or why the map is blank.
    pub fn remark(&self) -> Option<String> {
        if self.map()?.solutions() == Quantity::NONE {
            return Some("No solution passes through any square.".into());
        }
        let fraction = self.query()?.count_progress()?;
        Some(format!(
            "Counting the exact heat map… {:.0}%",
            fraction * 100.0
        ))
    }

    fn query(&self) -> Option<&SurveyQuery<HeatMap>> {
        self.asked.as_ref().map(|(_, query)| query)
    }
}
