fn main() -> std::process::ExitCode {
    konane::cli::main()
}
