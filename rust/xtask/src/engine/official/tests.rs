use std::{
    io::{Cursor, Write},
    net::TcpListener,
    thread,
};

use zip::{ZipWriter, write::SimpleFileOptions};

use super::*;
use crate::checkout;

fn release_archive() -> Vec<u8> {
    archive_of(&[(&host_build().1, "the editor")])
}

fn archive_of(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let executable = SimpleFileOptions::default()
        .compression_method(zip::CompressionMethod::Stored)
        .unix_permissions(0o755);
    for (name, contents) in files {
        zip.start_file(name, executable).unwrap();
        zip.write_all(contents.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn sums_of(archive: &[u8]) -> Vec<u8> {
    let sum = hex::encode(Sha512::digest(archive));
    let name = host_build().0;
    format!("{}  {name}.other\n{sum}  {name}\n", "0".repeat(128)).into_bytes()
}

/// Serves a release on loopback for two requests, leaving `cut` bytes off the archive's end.
fn serve(sums: Vec<u8>, archive: Vec<u8>, cut: usize) -> String {
    serve_as(host_build().0, sums, archive, cut)
}

fn serve_as(name: String, sums: Vec<u8>, archive: Vec<u8>, cut: usize) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    let files = [(SUMS.to_owned(), sums, 0), (name, archive, cut)];
    thread::spawn(move || {
        for (name, body, cut) in files {
            let (mut stream, _) = listener.accept().unwrap();
            let lines = BufReader::new(&stream).lines().map(Result::unwrap);
            let request: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            assert_eq!(request[0], format!("GET /{VERSION}/{name} HTTP/1.1"));
            write!(
                stream,
                "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n",
                body.len()
            )
            .unwrap();
            stream.write_all(&body[..body.len() - cut]).unwrap();
        }
    });
    address
}

fn assert_refused_then_installs(bad_server: &str, cause: &str) {
    let folder = tempfile::tempdir().unwrap();
    let cache = Cache {
        folder: folder.path().into(),
    };
    let error = format!("{:#}", install(&cache, bad_server).unwrap_err());
    assert!(error.contains(cause), "{error}");

    let archive = release_archive();
    let program = install(&cache, &serve(sums_of(&archive), archive, 0)).unwrap();
    assert_eq!(fs::read(program).unwrap(), b"the editor");
}

#[test]
fn installs_an_executable_once() {
    let folder = tempfile::tempdir().unwrap();
    let cache = Cache {
        folder: folder.path().into(),
    };
    let archive = release_archive();
    let server = serve(sums_of(&archive), archive, 0);
    let program = install(&cache, &server).unwrap();
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        assert_ne!(program.metadata().unwrap().permissions().mode() & 0o100, 0);
    }
    assert_eq!(install(&cache, &server).unwrap(), program);
}

#[test]
fn one_download_gives_the_template_of_each_platform() {
    let folder = tempfile::tempdir().unwrap();
    let cache = Cache {
        folder: folder.path().into(),
    };
    let name = format!("Godot_v{VERSION}_mono_export_templates.tpz");
    let archive = archive_of(&[
        ("templates/android_source.zip", &"large ".repeat(100_000)),
        ("templates/macos.zip", "for macOS"),
        ("templates/windows_release_x86_64.exe", "for Windows"),
    ]);
    let sums = format!("{}  {name}\n", hex::encode(Sha512::digest(&archive)));
    let server = serve_as(name, sums.into(), archive, 0);
    let release = Release::parse(&format!("{}.mono", VERSION.replace('-', "."))).unwrap();
    let install = |platform| install_template(&cache, &server, &release, platform);

    let windows = install(Platform::WINDOWS).unwrap();
    assert_eq!(fs::read(&windows).unwrap(), b"for Windows");
    let macos = install(Platform::MACOS).unwrap();
    assert_eq!(fs::read(&macos).unwrap(), b"for macOS");
    let kept = checkout::source_files(&windows.with_file_name("")).unwrap();
    assert_eq!(kept, [macos, windows]);
    let error = install(Platform::LINUX).unwrap_err().to_string();
    assert!(error.contains("does not hold linux_release"), "{error}");
}

#[test]
fn refuses_an_archive_with_another_sum() {
    let server = serve(sums_of(b"something else"), release_archive(), 0);
    assert_refused_then_installs(&server, "does not match its published SHA-512 sum");
}

#[test]
fn refuses_an_archive_with_no_sum() {
    assert_refused_then_installs(&serve(Vec::new(), release_archive(), 0), "does not list");
}

#[test]
fn recovers_from_a_download_that_broke_off() {
    let archive = release_archive();
    assert_refused_then_installs(&serve(sums_of(&archive), archive, 20), "cannot download");
}
