//! `beast-sim run --report`.

use std::fs;

use crate::sandbox::Sandbox;

#[test]
fn the_page_draws_the_figures_and_loads_nothing() {
    let sandbox = Sandbox::new();
    let results = sandbox.results("--bots normal,easy,easy --matches 999 --report page.html");
    let page = sandbox.read("page.html");
    for key in ["wins_by_bot", "wins_by_order"] {
        for wins in results[key].as_array().unwrap() {
            let width = format!(r#"width="{:.2}%""#, wins.as_f64().unwrap() * 100.0);
            assert!(page.contains(&width), "{key}: {width}");
        }
    }
    assert!(page.contains(&format!(
        "6 rounds: {} matches",
        results["matches_by_rounds"][6]
    )));
    for outside in ["<script", "<link", "src=", "href=", "url(", "@import"] {
        assert!(!page.contains(outside), "{outside}");
    }
}

#[test]
fn the_columns_hold_every_match_however_long() {
    let sandbox = Sandbox::new();
    for (rules, matches) in [
        (r#"{"round_limit": 1}"#, 1),
        (r#"{"health": 99, "round_limit": 1000}"#, 200),
    ] {
        sandbox.write("rules.json", rules);
        sandbox.results(&format!(
            "--bots easy,easy --rules rules.json --matches {matches} --report page.html"
        ));
        let page = sandbox.read("page.html");
        let count = |title: &str| {
            title
                .split([':', 'm'])
                .nth(1)
                .unwrap()
                .trim()
                .parse()
                .unwrap()
        };
        let columns: Vec<u32> = page.split("><title>").skip(1).map(count).collect();
        assert_eq!(columns.iter().sum::<u32>(), matches);
        assert!(columns.len() <= 60 && !page.contains("NaN"));
    }
}

#[test]
fn a_bad_destination_is_refused_before_any_match() {
    let sandbox = Sandbox::new();
    sandbox.write("rules.json", "{}");
    fs::hard_link(sandbox.path("rules.json"), sandbox.path("link.html")).unwrap();
    for (report, cause) in [
        ("./rules.json", "it is the rules file"),
        ("link.html", "it is the rules file"),
        (".", "it is a folder"),
        ("missing/page.html", "its folder does not exist"),
    ] {
        let args = format!("run --bots easy,easy --rules rules.json --report {report}");
        sandbox.assert_error(&args, cause);
    }
    assert_eq!(sandbox.read("rules.json"), "{}");
}

#[cfg(unix)]
#[test]
fn a_report_that_cannot_be_finished_leaves_the_old_one() {
    let sandbox = Sandbox::new();
    sandbox.write("out/page.html", "old");
    // A file may grow to one block, as on a disk that is nearly full.
    let script =
        r#"trap "" XFSZ; ulimit -f 1; exec "$0" run --bots easy,easy --matches 9 --report "$1""#;
    let output = std::process::Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_beast-sim")])
        .arg(sandbox.path("out/page.html"))
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write the report"));
    assert_eq!(sandbox.read("out/page.html"), "old");
    assert_eq!(fs::read_dir(sandbox.path("out")).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_report_keeps_its_link_and_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let sandbox = Sandbox::new();
    let page = sandbox.path("out/page.html");
    sandbox.write("out/page.html", "old");
    fs::set_permissions(&page, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&page, sandbox.path("link.html")).unwrap();
    sandbox.results("--bots easy,easy --matches 9 --report link.html");
    assert!(sandbox.read("out/page.html").contains("<svg"));
    assert_eq!(
        fs::metadata(&page).unwrap().permissions().mode() & 0o777,
        0o640
    );
}
