//! The options of `run`, and the simulation that they describe.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use beast_bots::Difficulty;
use beast_bots::simulation::Simulation;
use beast_rules::Rules;

use crate::input;

#[derive(clap::Args)]
pub struct RunOptions {
    /// 2 to 4 of easy, normal and hard, separated by commas. The turn order is shuffled for each match
    #[arg(long, value_name = "BOTS", num_args = 1.., required = true)]
    bots: Vec<String>,
    /// How many matches to play [default: 100000, or 1000 with a hard bot]
    #[arg(long, value_name = "N", value_parser = match_count, allow_negative_numbers = true)]
    matches: Option<u64>,
    /// standard, classic, or a JSON file such as {"health": 8}
    #[arg(long, value_name = "PRESET|FILE", default_value = "standard")]
    rules: PathBuf,
    /// The same seed gives the same results
    #[arg(long, value_name = "S", default_value_t = 1, value_parser = seed, allow_negative_numbers = true)]
    seed: u64,
    /// How many threads play; 0 for one a core. It changes no result
    #[arg(
        long,
        value_name = "T",
        default_value_t = 0,
        allow_negative_numbers = true
    )]
    threads: usize,
    /// Print one JSON object in place of the table
    #[arg(long)]
    pub json: bool,
    /// Also write a self-contained page with charts
    #[arg(long, value_name = "FILE.html")]
    pub report: Option<PathBuf>,
}

impl RunOptions {
    pub fn simulation(&self) -> Result<Simulation> {
        // An unquoted `hard, easy` arrives as two arguments.
        let bots = bots(&self.bots.join(" ")).context("--bots")?;
        let searches = bots.contains(&Difficulty::Hard);
        let simulation = Simulation {
            rules: self.rules()?,
            powers: None,
            bots,
            sides: Vec::new(),
            matches: self
                .matches
                .unwrap_or(if searches { 1000 } else { 100_000 }),
            seed: self.seed,
            threads: self.threads,
        };
        simulation.check()?;
        Ok(simulation)
    }

    /// The file that the rules come from, unless they are a preset.
    pub fn rules_file(&self) -> Option<&Path> {
        self.preset().is_none().then_some(&self.rules)
    }

    fn preset(&self) -> Option<Rules> {
        let wanted = self.rules.to_str()?.trim();
        let mut presets = Rules::PRESETS.into_iter();
        presets.find_map(|(name, rules)| name.eq_ignore_ascii_case(wanted).then_some(rules))
    }

    fn rules(&self) -> Result<Rules> {
        if let Some(rules) = self.preset() {
            return Ok(rules);
        }
        ensure!(
            self.rules.exists(),
            "--rules: `{}` is neither a preset ({}) nor a file",
            self.rules.display(),
            Rules::PRESETS.map(|(name, _)| name).join(", ")
        );
        input::load(&self.rules, Rules::from_json)
    }
}

fn bots(list: &str) -> Result<Vec<Difficulty>> {
    ensure!(
        list.split(',').all(|entry| !entry.trim().is_empty()),
        "`{list}` has an empty entry; write it like `normal,easy`"
    );
    let names = list.split(',').flat_map(str::split_whitespace);
    names.map(bot).collect()
}

fn bot(name: &str) -> Result<Difficulty> {
    let mut known = Difficulty::ALL.into_iter();
    let found = known.find(|bot| bot.name().eq_ignore_ascii_case(name));
    found.with_context(|| {
        let names = Difficulty::ALL.map(Difficulty::name).join(", ");
        format!("there is no bot `{name}`; choose from {names}")
    })
}

/// Takes `1000000`, `1_000_000` and `1e6`.
fn match_count(text: &str) -> Result<u64, &'static str> {
    match text.replace('_', "").parse::<f64>() {
        Ok(count)
            if (0.0..1e15).contains(&count) && count.fract() == 0.0 && !text.contains('.') =>
        {
            Ok(count as u64)
        }
        _ => Err("write a whole number, such as 50000, 50_000 or 5e4"),
    }
}

/// Godot's integers are signed, so a seed copied from there may be negative.
fn seed(text: &str) -> Result<u64, &'static str> {
    let signed = |_| text.parse().map(i64::cast_unsigned);
    let seed = text.parse().or_else(signed);
    seed.map_err(|_| "write a whole number that fits in 64 bits")
}
