//! NORMAL: scores each way to end the turn, and looks no further.

use beast_rules::{Action, View, referee};

use crate::plan::Plan;

/// What NORMAL does at the step that `view` shows; `None` if it is not its turn.
pub fn choose(view: View) -> Option<Action> {
    let step = view.board.step();
    if view.board.active_seat() != Some(view.seat) {
        return None;
    }
    step.forced_action()
        .or_else(|| Some(plan(view).action(step)))
}

/// NORMAL's plan for a seat that has rolled.
pub fn plan(view: View) -> Plan {
    let players = view.board.players().iter();
    let waiting = players.filter(|p| p.is_alive() && !p.has_acted).count() as i32 - 1;
    let table = view.board.table();
    let score = |plan: &Plan| {
        let Some(card) = plan.card(view) else {
            return 0;
        };
        let result = table
            .iter()
            .flatten()
            .map(|&other| referee::compare(card, other) as i32);
        let value = i32::from(card.value());
        100 * result.sum::<i32>() + waiting * (3 * value - 55) - value
    };
    Plan::all(view)
        .max_by_key(score)
        .expect("every turn has a plan")
}
