fn main() {
    // The templates are built into the program, which Cargo cannot see for itself.
    println!("cargo::rerun-if-changed=templates");
}
