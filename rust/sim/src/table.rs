//! A summary as text for the terminal.

use beast_bots::simulation::Summary;

use crate::figures::{self, Rate, counted, percent};

pub fn table(summary: &Summary) -> String {
    let mut lines = vec![
        format!(
            "{}: {}, seed {}",
            figures::line_up(summary),
            counted(summary.matches, "match", "matches"),
            summary.seed
        ),
        figures::rules_line(&summary.rules, summary.powers.as_ref()),
    ];
    for (title, rates) in [
        ("Wins by bot", Rate::by_bot(summary)),
        ("Wins by place in the order", Rate::by_place(summary)),
        ("Wins by species", Rate::by_species(summary)),
    ] {
        if rates.is_empty() {
            continue;
        }
        lines.extend([String::new(), row(title, "", "95% interval")]);
        lines.extend(rates.iter().map(|rate| rate_row("  ", rate)));
    }
    lines.extend(duels(summary));
    let mean = format!("{:.2}", summary.mean_rounds);
    let [shortest, median, longest] = figures::spread(summary);
    lines.extend([
        String::new(),
        rate_row("", &Rate::ties(summary)),
        row("Mean rounds", &mean, &figures::mean_rounds_range(summary)),
        format!(
            "Shortest {shortest}, median {median}, longest {longest}; {} reach the round limit",
            percent(figures::at_round_limit(summary))
        ),
        String::new(),
        format!(
            "Played in {:.2} s on {}\n",
            summary.seconds,
            counted(summary.threads as u64, "thread", "threads")
        ),
    ]);
    lines.join("\n")
}

fn duels(summary: &Summary) -> Vec<String> {
    let duels = Rate::duels(summary);
    let Some(longest) = duels.iter().map(|(name, _)| name.chars().count()).max() else {
        return Vec::new();
    };
    let line = |label: &str, cells: Vec<String>| {
        let cells = cells
            .iter()
            .map(|cell| format!("{cell:>0$}", longest.max(6) + 2));
        format!(
            "{label:<0$}{1}",
            (longest + 2).max(26),
            cells.collect::<String>()
        )
    };
    let names = duels.iter().map(|(name, _)| name.clone());
    let mut lines = vec![
        String::new(),
        line("Duels: row beats column", names.collect()),
    ];
    for (name, cells) in &duels {
        let cell = |cell: &Option<Rate>| {
            cell.as_ref()
                .map_or("-".into(), |rate| percent(rate.fraction))
        };
        lines.push(line(&format!("  {name}"), cells.iter().map(cell).collect()));
    }
    lines
}

fn rate_row(indent: &str, rate: &Rate) -> String {
    let label = format!("{indent}{}", rate.label);
    row(&label, &percent(rate.fraction), &rate.range())
}

fn row(label: &str, figure: &str, interval: &str) -> String {
    format!("{label:<26}{figure:>8}   {interval}")
}
