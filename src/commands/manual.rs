//! `undercroft completions` and `undercroft manpage`.

use clap::Command;
use clap_complete::Shell;

use crate::Failure;
use crate::output::print;

pub fn completions(shell: Shell, mut command: Command) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "undercroft", &mut script);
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
            let name = subcommand.get_name().to_uppercase();
            page.extend(format!(".SH \"UNDERCROFT {name}\"\n{section}").bytes());
        }
        Ok(())
    };
    let mut page = Vec::new();
    render(&mut page).map_err(|error| Failure::from_io(&error))?;
    print(page)
}
