//! An extension that panics, to show that the test runner notices. It is never shipped.

#![allow(unsafe_code, reason = "every extension's entry point is unsafe")]

use godot::prelude::*;

struct Fixture;

#[gdextension]
unsafe impl ExtensionLibrary for Fixture {}

#[derive(GodotClass)]
#[class(no_init)]
struct PanicFixture;

#[godot_api]
impl PanicFixture {
    #[func]
    fn panic() {
        panic!("panicked on purpose");
    }
}
