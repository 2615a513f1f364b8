//! Results in words, as the table and the report both show them.

use beast_bots::simulation::{Interval, Summary};
use beast_rules::powers::Powers;
use beast_rules::{Rules, Seat, printable};
use indicatif::HumanCount;

/// The preset that is the standard rules with the built-in powers.
pub const POWERS: &str = "powers";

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
        let labels = bots.map(|(seat, bot)| match summary.sides.get(seat) {
            Some(Some(side)) => format!("{} (seat {seat}, side {side})", bot.name()),
            _ => format!("{} (seat {seat})", bot.name()),
        });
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

    /// Empty without powers.
    pub fn by_species(summary: &Summary) -> Vec<Self> {
        let rates = summary.win_rate_by_species.iter().flatten();
        let ends = summary.intervals.win_rate_by_species.iter().flatten();
        let rate = |((id, &fraction), (_, &interval)): ((&String, _), _)| Self {
            label: printable(id),
            fraction,
            interval,
        };
        rates.zip(ends).map(rate).collect()
    }

    /// A named row for each of [`Rate::by_species`], with a cell for each that it met in a duel.
    pub fn duels(summary: &Summary) -> Vec<(String, Vec<Option<Self>>)> {
        let (Some(duels), Some(ends)) = (&summary.duels, &summary.intervals.duels) else {
            return Vec::new();
        };
        let cell = |own: &String, rival: &String| {
            Some(Self {
                label: printable(rival),
                fraction: *duels[own].get(rival)?,
                interval: ends[own][rival],
            })
        };
        let row = |own| duels.keys().map(|rival| cell(own, rival)).collect();
        duels.keys().map(|own| (printable(own), row(own))).collect()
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

/// The bots of each side, where a seat that joined none is a side by itself.
pub fn sides(summary: &Summary) -> Vec<Vec<&'static str>> {
    let mut sides: Vec<(Option<u8>, Vec<_>)> = Vec::new();
    for (seat, bot) in summary.bots.iter().enumerate() {
        let side = summary.sides.get(seat).copied().flatten();
        match sides
            .iter_mut()
            .find(|known| side.is_some() && known.0 == side)
        {
            Some((_, members)) => members.push(bot.name()),
            None => sides.push((side, vec![bot.name()])),
        }
    }
    sides.into_iter().map(|(_, members)| members).collect()
}

/// "normal vs easy", or "hard and easy vs normal and normal".
pub fn line_up(summary: &Summary) -> String {
    let sides = Vec::from_iter(sides(summary).iter().map(|side| side.join(" and ")));
    sides.join(" vs ")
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

/// The preset that `rules` and `powers` equal, or "custom".
pub fn rules_name(rules: &Rules, powers: Option<&Powers>) -> &'static str {
    if let Some(powers) = powers {
        let is_preset = *rules == Rules::STANDARD && powers == Powers::preset();
        return if is_preset { POWERS } else { "custom" };
    }
    let preset = Rules::PRESETS.iter().find(|(_, preset)| preset == rules);
    preset.map_or("custom", |(name, _)| name)
}

/// Each setting, as a short phrase.
pub fn settings(rules: &Rules, powers: Option<&Powers>) -> Vec<String> {
    let lead = if rules.lead_rotates {
        "rotates"
    } else {
        "stays"
    };
    let swap = if rules.sit_out_swaps { "a" } else { "no" };
    let mut settings = vec![
        format!("health {}", rules.health.get()),
        format!("hand size {}", rules.hand_size.get()),
        format!("round limit {}", rules.round_limit.get()),
        format!("the lead {lead}"),
        format!("sitting out swaps {swap} card"),
    ];
    settings.extend(powers.map(|powers| format!("powers for {} species", powers.species.len())));
    settings
}

pub fn rules_line(rules: &Rules, powers: Option<&Powers>) -> String {
    format!(
        "Rules: {} ({})",
        rules_name(rules, powers),
        settings(rules, powers).join(", ")
    )
}
