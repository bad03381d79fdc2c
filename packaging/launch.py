"""The executable's first line: PyInstaller starts from a script, not an entry point."""

from companion_ui.cli import main

main()
