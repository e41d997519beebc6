//! The `ficha` command.

fn main() -> std::process::ExitCode {
    ficha::main()
}
