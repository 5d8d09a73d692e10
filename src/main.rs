fn main() {
    #[cfg(target_arch = "wasm32")]
    skillwright::ui::start();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Skillwright runs in a browser. Start it with scripts/serve.");
}
