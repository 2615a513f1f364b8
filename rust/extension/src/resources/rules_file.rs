//! A rules file that may hold the definitions of powers too, under `"powers"`.

use beast_rules::powers::Powers;
use beast_rules::{MAX_FILE_BYTES, Refusal, Rules};
use serde_json::{Value, json};

pub fn write(rules: Rules, powers: Option<Powers>) -> String {
    let plain = rules.to_json();
    let (Some(powers), Ok(mut file)) = (powers, plain.parse::<Value>()) else {
        return plain;
    };
    file["powers"] = json!(powers.source());
    format!("{file:#}\n")
}

pub fn read(text: &str) -> Result<(Rules, Option<Powers>), Refusal> {
    let file = (text.len() <= MAX_FILE_BYTES).then(|| text.parse::<Value>().ok());
    let mut file = file.flatten().unwrap_or_default();
    let Some(powers) = file.as_object_mut().and_then(|file| file.remove("powers")) else {
        return Ok((Rules::from_json(text)?, None));
    };
    // What is left has other lines than the file, so a refusal keeps only the field.
    let rules = Rules::from_json(&file.to_string()).map_err(|mut refusal| {
        if let Refusal::BadRulesFile(problem) = &mut refusal {
            problem.truncate(problem.rfind(" at line ").unwrap_or(problem.len()));
        }
        refusal
    })?;
    Ok((rules, Some(Powers::from_value(powers)?)))
}
