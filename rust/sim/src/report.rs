//! A summary as one HTML page that loads nothing and runs no script.
//!
//! Only numbers and this program's own words go into it, but for the ids of species, which are escaped.

mod bars;
mod histogram;
mod species;

use beast_bots::simulation::Summary;

use crate::figures::{self, Rate, counted, percent};

pub fn page(summary: &Summary) -> String {
    let [shortest, median, longest] = figures::spread(summary);
    let ties = Rate::ties(summary);
    let even_share = (1.0 - summary.ties) / figures::sides(summary).len() as f64;
    let (rules, powers) = (&summary.rules, summary.powers.as_ref());
    let settings = figures::settings(rules, powers)
        .into_iter()
        .map(|setting| format!("<li>{setting}</li>"));
    format!(
        include_str!("report/page.html"),
        style = include_str!("report/style.css"),
        line_up = figures::line_up(summary),
        rules = figures::rules_name(rules, powers),
        settings = settings.collect::<String>(),
        matches = counted(summary.matches, "match", "matches"),
        seed = summary.seed,
        mean_rounds = summary.mean_rounds,
        mean_rounds_range = figures::mean_rounds_range(summary),
        shortest = shortest,
        median = median,
        longest = longest,
        ties = percent(ties.fraction),
        ties_range = ties.range(),
        at_limit = percent(figures::at_round_limit(summary)),
        limit = summary.rules.round_limit.get(),
        even_share = percent(even_share),
        by_bot = bars::chart(&Rate::by_bot(summary), even_share),
        by_place = bars::chart(&Rate::by_place(summary), even_share),
        species = species::sections(summary, even_share),
        lengths = histogram::chart(summary),
        version = env!("CARGO_PKG_VERSION"),
    )
}
