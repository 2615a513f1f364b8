//! The options of `run`, and the simulation that they describe.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use beast_bots::Difficulty;
use beast_bots::simulation::Simulation;
use beast_rules::Rules;
use beast_rules::powers::Powers;

use crate::figures::POWERS;
use crate::input;

#[derive(clap::Args)]
pub struct RunOptions {
    /// 2 to 4 of easy, normal and hard, separated by commas. The turn order is shuffled for each match
    #[arg(long, value_name = "BOTS", num_args = 1.., required = true)]
    bots: Vec<String>,
    /// How many matches to play [default: 100000, or 1000 with a hard bot]
    #[arg(long, value_name = "N", value_parser = match_count, allow_negative_numbers = true)]
    matches: Option<u64>,
    /// standard, classic, powers, or a JSON file of rules, such as {"health": 8}, or of powers
    #[arg(long, value_name = "PRESET|FILE", default_value = "standard")]
    rules: PathBuf,
    /// A JSON file of powers to play those rules with. Species are dealt at random
    #[arg(long, value_name = "FILE")]
    powers: Option<PathBuf>,
    /// Teams: the side of each bot, from 0 to 3, such as 0,0,1,1
    #[arg(long, value_name = "SIDES", value_delimiter = ',')]
    sides: Vec<u8>,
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
        let (rules, powers) = self.rules()?;
        let own_powers = self
            .powers
            .as_ref()
            .map(|path| input::load(path, Powers::from_json));
        let simulation = Simulation {
            rules,
            powers: own_powers.transpose()?.or(powers),
            bots,
            sides: self.sides.iter().copied().map(Some).collect(),
            matches: self
                .matches
                .unwrap_or(if searches { 1000 } else { 100_000 }),
            seed: self.seed,
            threads: self.threads,
        };
        simulation.check()?;
        Ok(simulation)
    }

    /// The files that the rules and powers come from.
    pub fn input_files(&self) -> Vec<&Path> {
        let rules = self.preset().is_none().then_some(&*self.rules);
        rules.into_iter().chain(self.powers.as_deref()).collect()
    }

    fn preset(&self) -> Option<(Rules, Option<Powers>)> {
        let wanted = self.rules.to_str()?.trim();
        if wanted.eq_ignore_ascii_case(POWERS) {
            return Some((Rules::STANDARD, Some(Powers::preset().clone())));
        }
        let mut presets = Rules::PRESETS.into_iter();
        presets.find_map(|(name, rules)| name.eq_ignore_ascii_case(wanted).then_some((rules, None)))
    }

    fn rules(&self) -> Result<(Rules, Option<Powers>)> {
        if let Some(rules) = self.preset() {
            return Ok(rules);
        }
        ensure!(
            self.rules.exists(),
            "--rules: `{}` is neither a preset ({}, {POWERS}) nor a file",
            self.rules.display(),
            Rules::PRESETS.map(|(name, _)| name).join(", ")
        );
        input::load(&self.rules, Rules::from_json_or_powers)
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
