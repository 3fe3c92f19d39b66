//! Gives the Windows executables their icon.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=icons/nqueens.ico");
    // A build script's own `cfg` describes the host.
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows")
        && let Err(error) = winresource::WindowsResource::new()
            .set_icon("icons/nqueens.ico")
            .compile()
    {
        println!("cargo::warning=the executables get no icon: {error}");
    }
}
