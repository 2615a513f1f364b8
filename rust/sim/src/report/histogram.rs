//! Match lengths as columns.

use beast_bots::simulation::Summary;

use crate::figures::{counted, percent};

const MAX_COLUMNS: usize = 60;
const MAX_LABELS: usize = 12;
const MAX_GRID_LINES: usize = 5;

/// The plot's top edge and height in pixels. Its width is the page's.
const TOP: f64 = 10.0;
const HEIGHT: f64 = 220.0;

pub fn chart(summary: &Summary) -> String {
    let lengths = &summary.matches_by_rounds[1..];
    let span = round_step(lengths.len(), MAX_COLUMNS);
    let counts: Vec<u64> = lengths.chunks(span).map(|bin| bin.iter().sum()).collect();
    let share = |count: u64| count as f64 / summary.matches as f64;
    let tallest = share(counts.iter().copied().max().unwrap_or(0));
    let (grid, scale) = grid(tallest);
    let label_every = round_step(counts.len(), MAX_LABELS);
    let width = 1.0 / counts.len() as f64;

    let mut svg = format!(
        r#"<svg width="100%" height="256" role="img" aria-label="Share of matches by length">{grid}"#
    );
    for (column, &count) in counts.iter().enumerate() {
        let (first, last) = (column * span + 1, (column + 1) * span);
        let rounds = match span {
            1 => counted(last as u64, "round", "rounds"),
            _ => format!("{first} to {last} rounds"),
        };
        // A rare length still shows.
        let height = (share(count) / scale * HEIGHT).max(count.min(1) as f64);
        let left = column as f64 * width;
        svg += &format!(
            r#"<rect class="bar" x="{}" width="{}" y="{:.1}" height="{height:.1}" rx="2"><title>{rounds}: {} ({})</title></rect>"#,
            percent(left + width * 0.08),
            percent(width * 0.84),
            TOP + HEIGHT - height,
            counted(count, "match", "matches"),
            percent(share(count)),
        );
        if (column + 1) % label_every == 0 {
            let (x, y) = (percent(left + width / 2.0), TOP + HEIGHT + 20.0);
            svg += &format!(r#"<text x="{x}" y="{y}" text-anchor="middle">{last}</text>"#);
        }
        svg.push('\n');
    }
    svg + "</svg>"
}

/// Lines at round percentages, and the share of matches that the top one stands for.
fn grid(tallest: f64) -> (String, f64) {
    let needed = ((tallest * 100.0).ceil() as usize).max(1);
    let step = round_step(needed, MAX_GRID_LINES);
    let top = needed.next_multiple_of(step);
    let line = |level: usize| {
        let y = TOP + HEIGHT * (1.0 - level as f64 / top as f64);
        format!(
            r#"<line class="grid" x2="100%" y1="{y:.1}" y2="{y:.1}"/><text x="-8" y="{y:.1}" dy="4" text-anchor="end">{level}%</text>"#
        )
    };
    let lines = (0..=top).step_by(step).map(line).collect();
    (lines, top as f64 / 100.0)
}

/// The smallest of 1, 2, 5, 10, 20 and so on that cuts `range` into at most `parts`.
fn round_step(range: usize, parts: usize) -> usize {
    let mut steps = (0..).flat_map(|power| [1, 2, 5].map(|step| step * 10_usize.pow(power)));
    let step = steps.find(|step| step * parts >= range);
    step.expect("the steps never end")
}
