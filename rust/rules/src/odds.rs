//! The chances of fleeing and of befriending, as whole percentages. A match draws against these
//! very numbers, so what a player is shown is exact.

/// How many checks a charm must pass.
pub const CHECKS: u8 = 3;

/// The chance that a beast of `speed` gets away from its fastest rival, after `attempts` that
/// failed: its share of the two speeds, rounded down, and 20 for each attempt.
///
/// ```
/// assert_eq!(beast_rules::odds::flee(5, 5, 0), 50);
/// assert_eq!(beast_rules::odds::flee(3, 9, 2), 65);
/// ```
pub fn flee(speed: u8, rival_speed: u8, attempts: u8) -> u8 {
    let both = u32::from(speed) + u32::from(rival_speed);
    percent(100 * u32::from(speed) / both.max(1) + 20 * u32::from(attempts))
}

/// The chance that a charm befriends a beast: 15, up to 60 more for the share of its health that
/// it has lost, and 15 more for a status, all scaled by the charm's `strength` in percent. Each
/// division rounds down.
///
/// ```
/// assert_eq!(beast_rules::odds::befriend(5, 5, false, 100), 15);
/// assert_eq!(beast_rules::odds::befriend(1, 5, false, 150), 94);
/// ```
pub fn befriend(health: u8, max_health: u8, has_status: bool, strength: u8) -> u8 {
    let lost = u32::from(max_health.saturating_sub(health));
    let plain = 15 + 60 * lost / u32::from(max_health.max(1)) + 15 * u32::from(has_status);
    percent(plain * u32::from(strength) / 100)
}

/// How many checks a `draw` from 0 to 99 passes. Exactly `chance` draws pass them all, and the
/// rest are spread evenly over the checks.
pub fn checks_passed(chance: u8, draw: u8) -> u8 {
    let Some(miss) = draw.checked_sub(chance) else {
        return CHECKS;
    };
    let misses = u32::from(100_u8.saturating_sub(chance).max(1));
    (CHECKS - 1).saturating_sub((u32::from(miss) * u32::from(CHECKS) / misses) as u8)
}

fn percent(chance: u32) -> u8 {
    chance.clamp(1, 100) as u8
}
