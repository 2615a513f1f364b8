//! How each species fares: bars, and a grid of the duels.

use beast_bots::simulation::Summary;

use super::bars;
use crate::figures::{Rate, percent};

/// Duels outside this range are marked.
const EVEN: std::ops::RangeInclusive<f64> = 0.45..=0.55;

/// The sections about species; nothing if none played.
pub fn sections(summary: &Summary, even_share: f64) -> String {
    let mut rates = Rate::by_species(summary);
    if rates.is_empty() {
        return String::new();
    }
    for rate in &mut rates {
        rate.label = escaped(&rate.label);
    }
    let duels = Rate::duels(summary);
    let width = if duels.is_empty() { " wide" } else { "" };
    let mut html = format!(
        r#"<section class="species{width}">
<h2>Wins by species</h2>
<p class="note">Of the matches that each was dealt into, at random.</p>
{}</section>
"#,
        bars::chart(&rates, even_share)
    );
    if !duels.is_empty() {
        let heads: String = rates
            .iter()
            .map(|rate| format!(r#"<th scope="col">{}</th>"#, rate.label))
            .collect();
        let rows: String = duels.iter().map(|(name, cells)| row(name, cells)).collect();
        html += &format!(
            r#"<section class="duels">
<h2>Duels between species</h2>
<p class="note">How often the row beats the column. Rates outside 45 to 55% are marked.</p>
<table>
<tr><td></td>{heads}</tr>
{rows}</table>
</section>
"#
        );
    }
    html
}

fn row(name: &str, cells: &[Option<Rate>]) -> String {
    let cell = |cell: &Option<Rate>| match cell {
        None => "<td></td>".into(),
        Some(rate) => {
            let class = if EVEN.contains(&rate.fraction) {
                "fair"
            } else {
                "unfair"
            };
            format!(
                r#"<td class="{class}" title="{}">{}</td>"#,
                rate.range(),
                percent(rate.fraction)
            )
        }
    };
    let cells: String = cells.iter().map(cell).collect();
    format!("<tr><th scope=\"row\">{}</th>{cells}</tr>\n", escaped(name))
}

/// Ids come from a file, so they are text and never markup.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('"', "&quot;")
}
