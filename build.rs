//! Gives the Windows executable its icon.

fn main() {
    println!("cargo::rerun-if-changed=icons/nqueens.ico");
    #[cfg(windows)]
    if let Err(error) = winresource::WindowsResource::new()
        .set_icon("icons/nqueens.ico")
        .compile()
    {
        println!("cargo::warning=the executable gets no icon: {error}");
    }
}
