//! `undercroft completions` and `undercroft manpage`.

use clap::Command;
use clap_complete::Shell;

use crate::Failure;
use crate::output::print;

#[derive(Debug, clap::Args)]
pub struct CompletionsArguments {
    /// The shell to complete for
    shell: Shell,
}

pub fn completions(arguments: &CompletionsArguments, mut command: Command) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut command, "undercroft", &mut script);
    print(script)
}

/// One page for the command and all its subcommands.
pub fn page(command: Command) -> Result<(), Failure> {
    let render = |page: &mut Vec<u8>| {
        let mut command = command.disable_help_subcommand(true);
        command.build();
        let main = clap_mangen::Man::new(command.clone());
        main.render_title(page)?;
        main.render_name_section(page)?;
        main.render_synopsis_section(page)?;
        main.render_options_section(page)?;
        for subcommand in command.get_subcommands() {
            let mut section = Vec::new();
            let man = clap_mangen::Man::new(subcommand.clone());
            man.render_synopsis_section(&mut section)?;
            man.render_description_section(&mut section)?;
            man.render_options_section(&mut section)?;
            let section = String::from_utf8_lossy(&section).replace(".SH ", ".SS ");
            page.extend(
                format!(".SH \"UNDERCROFT {}\"\n{section}", subcommand.get_name().to_uppercase())
                    .bytes(),
            );
        }
        Ok(())
    };
    let mut page = Vec::new();
    render(&mut page).map_err(|error| Failure::from_io(&error))?;
    print(page)
}
