//! The `prunetree` command.

fn main() -> std::process::ExitCode {
    prunetree::run_command()
}
