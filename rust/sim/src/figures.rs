//! Results in words, as the table and the report both show them.

use beast_bots::simulation::{Interval, Summary};
use beast_rules::{Rules, Seat};
use indicatif::HumanCount;

const PLACES: [&str; Seat::MAX_COUNT] = ["first", "second", "third", "fourth"];

/// A labelled fraction of the matches.
pub struct Rate {
    pub label: String,
    pub fraction: f64,
    pub interval: Interval,
}

impl Rate {
    fn list(
        labels: impl Iterator<Item = String>,
        fractions: &[f64],
        ends: &[Interval],
    ) -> Vec<Self> {
        let rate = |((label, &fraction), &interval)| Self {
            label,
            fraction,
            interval,
        };
        labels.zip(fractions).zip(ends).map(rate).collect()
    }

    pub fn by_bot(summary: &Summary) -> Vec<Self> {
        let bots = summary.bots.iter().enumerate();
        let labels = bots.map(|(seat, bot)| format!("{} (seat {seat})", bot.name()));
        Self::list(labels, &summary.wins_by_bot, &summary.intervals.wins_by_bot)
    }

    pub fn by_place(summary: &Summary) -> Vec<Self> {
        let labels = PLACES.into_iter().map(String::from);
        Self::list(
            labels,
            &summary.wins_by_order,
            &summary.intervals.wins_by_order,
        )
    }

    pub fn ties(summary: &Summary) -> Self {
        Self {
            label: "Ties".into(),
            fraction: summary.ties,
            interval: summary.intervals.ties,
        }
    }

    pub fn range(&self) -> String {
        self.interval.map(percent).join(" to ")
    }
}

pub fn percent(fraction: f64) -> String {
    format!("{:.2}%", fraction * 100.0)
}

/// "1 match", "2,000 matches".
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!(
        "{} {}",
        HumanCount(count),
        if count == 1 { one } else { many }
    )
}

/// "normal vs easy".
pub fn line_up(summary: &Summary) -> String {
    let names: Vec<_> = summary.bots.iter().map(|bot| bot.name()).collect();
    names.join(" vs ")
}

pub fn mean_rounds_range(summary: &Summary) -> String {
    let [low, high] = summary.intervals.mean_rounds;
    format!("{low:.2} to {high:.2}")
}

/// The shortest, median and longest match, in rounds.
pub fn spread(summary: &Summary) -> [usize; 3] {
    [1, summary.matches.div_ceil(2), summary.matches].map(|nth| {
        let mut so_far = 0;
        let reached = |count: &u64| {
            so_far += count;
            so_far >= nth
        };
        summary
            .matches_by_rounds
            .iter()
            .position(reached)
            .unwrap_or(0)
    })
}

/// The fraction of matches that lasted until the round limit.
pub fn at_round_limit(summary: &Summary) -> f64 {
    let limit = usize::from(summary.rules.round_limit.get());
    let count = summary.matches_by_rounds.get(limit).unwrap_or(&0);
    *count as f64 / summary.matches as f64
}

/// The preset that `rules` equal, or "custom".
pub fn rules_name(rules: &Rules) -> &'static str {
    let preset = Rules::PRESETS.iter().find(|(_, preset)| preset == rules);
    preset.map_or("custom", |(name, _)| name)
}

/// Each setting, as a short phrase.
pub fn settings(rules: &Rules) -> [String; 5] {
    let lead = if rules.lead_rotates {
        "rotates"
    } else {
        "stays"
    };
    let swap = if rules.sit_out_swaps { "a" } else { "no" };
    [
        format!("health {}", rules.health.get()),
        format!("hand size {}", rules.hand_size.get()),
        format!("round limit {}", rules.round_limit.get()),
        format!("the lead {lead}"),
        format!("sitting out swaps {swap} card"),
    ]
}

pub fn rules_line(rules: &Rules) -> String {
    format!(
        "Rules: {} ({})",
        rules_name(rules),
        settings(rules).join(", ")
    )
}
