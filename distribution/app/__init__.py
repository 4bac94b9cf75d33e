"""The double-click app: the `reefloch` command, with Python and the compiled engine, in one program."""
