"""Every face of Table Companion: the stage, the console and the command line."""

APP_NAME = "Table Companion"
