fn main() -> std::process::ExitCode {
    puzzlebook::run(std::env::args_os())
}
