"""`python -m companion_ui`, the same as the `companion` command."""

from companion_ui.cli import main

if __name__ == "__main__":
    main()
