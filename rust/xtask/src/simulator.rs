//! `cargo xtask simulator`: packs `beast-sim`, for those who have no Rust.

use std::path::Path;

use anyhow::Result;

use crate::{
    checkout,
    dist::{self, Files},
    library, notices,
    platform::Platform,
};

const PACKAGE: &str = "beast-sim";

pub fn run(platform: Platform) -> Result<()> {
    let args = ["--package", PACKAGE];
    let program = library::build_release(platform, PACKAGE, &args, platform.program_extension)?;
    let name = format!("{PACKAGE}-{}-{}.zip", platform.system, platform.processor);
    let path = dist::write(&name, &pack(platform, &program)?)?;
    println!("Wrote {}", path.display());
    Ok(())
}

fn pack(platform: Platform, program: &Path) -> Result<Vec<u8>> {
    let name = Path::new(PACKAGE).with_extension(platform.program_extension);
    let name = name.to_string_lossy();
    let licence = dist::read(&checkout::root().join("LICENSE"))?;
    let files = Files::from([
        (name.to_string(), dist::read(program)?),
        ("LICENSE".into(), licence),
        (notices::FILE.into(), notices::text(PACKAGE)?.into()),
    ]);
    dist::zip(PACKAGE, files, Some(&name))
}

#[cfg(test)]
mod tests {
    use std::{env, fs, io::Cursor, process::Command};

    use zip::ZipArchive;

    use super::*;
    use crate::process;

    #[test]
    fn the_unzipped_program_runs_and_has_its_notices() {
        // Any program will do, and this one is built already.
        let zip = pack(Platform::host(), &env::current_exe().unwrap()).unwrap();
        let folder = tempfile::tempdir().unwrap();
        let mut archive = ZipArchive::new(Cursor::new(zip)).unwrap();
        archive.extract(&folder).unwrap();

        let unzipped = folder.path().join(PACKAGE);
        let tests = process::read(Command::new(unzipped.join(PACKAGE)).arg("--list"));
        assert!(tests.unwrap().contains("the_unzipped_program_runs"));
        let notices = fs::read_to_string(unzipped.join(notices::FILE)).unwrap();
        assert!(notices.contains("clap v") && !notices.contains("godot"));
    }
}
