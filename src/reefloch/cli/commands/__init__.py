"""The subcommands of `reefloch`, one in each file."""
