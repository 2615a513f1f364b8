//! The tests of a Windows build, on another system, under Wine.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::{Tally, rust};
use crate::{
    engine::template::Template,
    export,
    library::{self, Flavour, Profile},
    platform::Platform,
    process,
    project::Project,
    toolchain::Toolchain,
    windows::{self, imports, wine::Wine},
};

/// The extensions need a Godot for Windows, and xtask drives that and Cargo. What is left is the
/// rules, the bots and `beast-sim`.
const LEFT_OUT: [&str; 3] = [library::PACKAGE, "panic-fixture", "xtask"];
const ENTRY_POINT: &str = "gdext_rust_init";

type Check = fn(&Subject) -> Result<()>;

const CHECKS: [(&str, Check); 3] = [
    ("dll::loads_and_has_its_entry_point", Subject::loads),
    ("dll::imports_only_what_windows_has", Subject::imports),
    ("dll::is_exported_with_the_game", Subject::exports),
];

pub fn run(filter: &str, no_capture: bool) -> Result<Tally> {
    let toolchain = windows::toolchain()?;
    let wine = Wine::set_up()?;
    let mut cargo = toolchain.cargo("test");
    wine.configure(&mut cargo);
    cargo.args(LEFT_OUT.map(|package| format!("--exclude={package}")));
    let mut tally = rust::run(cargo, filter, no_capture)?;

    let mut checks = CHECKS.to_vec();
    checks.retain(|(name, _)| name.contains(filter));
    if checks.is_empty() {
        return Ok(tally);
    }
    let subject = Subject::build(&toolchain, wine)?;
    for (name, check) in checks {
        match check(&subject) {
            Ok(()) => {
                println!("test {name} ... ok");
                tally.passed += 1;
            }
            Err(error) => {
                println!("test {name} ... FAILED\n{error:#}");
                tally.failures.push(name.to_owned());
            }
        }
    }
    Ok(tally)
}

/// The library, and a program that loads it in place of Godot.
struct Subject {
    wine: Wine,
    library: PathBuf,
    loader: PathBuf,
    folder: TempDir,
}

impl Subject {
    fn build(toolchain: &Toolchain, wine: Wine) -> Result<Self> {
        let args = ["--package", library::PACKAGE];
        let library = library::build_file(toolchain, library::NAME, &args, "dll")?;
        let folder = tempfile::tempdir()?;
        let loader = folder.path().join("loader.exe");
        // Godot puts the game's name and icon into its template's resources, so there must be some.
        let [script, resources] = ["loader.rc", "loader.o"].map(|name| folder.path().join(name));
        fs::write(&script, "1 VERSIONINFO {}")?;
        process::capture(Command::new("x86_64-w64-mingw32-windres").args([&script, &resources]))?;
        let args = [&resources.to_string_lossy(), "-s"];
        windows::compile(include_str!("loader.c"), &args, &loader)?;
        Ok(Self {
            wine,
            library,
            loader,
            folder,
        })
    }

    fn load(&self, loader: &Path, library: &Path, function: &str) -> Result<()> {
        process::capture(self.wine.command().args([loader, library]).arg(function)).map(drop)
    }

    fn loads(&self) -> Result<()> {
        self.load(&self.loader, &self.library, ENTRY_POINT)?;
        let absent = self.load(&self.loader, &self.library, "no_such_function");
        ensure!(absent.is_err(), "the loader finds any function");
        Ok(())
    }

    fn imports(&self) -> Result<()> {
        imports::check(&self.library)?;
        let needy = self.folder.path().join("needy.exe");
        let source = format!("int {ENTRY_POINT}(); int main() {{ return {ENTRY_POINT}(); }}");
        windows::compile(&source, &[&self.library.to_string_lossy()], &needy)?;
        let named = imports::check(&needy).is_err_and(|it| it.to_string().contains(library::NAME));
        ensure!(named, "a program that needs our library passes the check");
        Ok(())
    }

    /// Real Godot exports the game, with the loader for a template.
    fn exports(&self) -> Result<()> {
        let folder = self.folder.path();
        let project = Project::set_up(Profile::Debug)?.copy_to(&folder.join("project"))?;
        let template = Template::at(&project.godot, Platform::WINDOWS, self.loader.clone())?;
        let game = export::write(&project, &template, &self.library, &folder.join("game"))?;
        for name in ["beast_card_clash.pck", "LICENSES.txt"] {
            ensure!(game.with_file_name(name).is_file(), "{name} is missing");
        }
        // By its bare name, which Windows looks for beside the program.
        let library = PathBuf::from(Flavour::Export.library(Platform::WINDOWS));
        self.load(&game, library.strip_prefix("bin")?, ENTRY_POINT)
    }
}
