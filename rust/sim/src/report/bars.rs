//! Win rates as bars, each with its interval.

use crate::figures::{Rate, percent};

/// The scale is always 0 to 100%, so that charts can be compared by eye.
pub fn chart(rates: &[Rate], even_share: f64) -> String {
    let even = percent(even_share);
    rates.iter().map(|rate| bar(rate, &even)).collect()
}

fn bar(rate: &Rate, even: &str) -> String {
    let (label, share, range) = (&rate.label, percent(rate.fraction), rate.range());
    let [low, high] = rate.interval.map(percent);
    format!(
        r#"<div class="rate">
<p><span>{label}</span> <small>{range}</small> <b>{share}</b></p>
<svg width="100%" height="26" role="img" aria-label="{label}: {share}">
<rect class="track" y="3" width="100%" height="20" rx="4"/>
<rect class="bar" y="3" width="{share}" height="20" rx="4"/>
<line class="even" x1="{even}" x2="{even}" y2="26"/>
<g class="whisker"><line x1="{low}" x2="{high}" y1="13" y2="13"/>
<line x1="{low}" x2="{low}" y1="8" y2="18"/><line x1="{high}" x2="{high}" y1="8" y2="18"/></g>
</svg>
</div>
"#
    )
}
