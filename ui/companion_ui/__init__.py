"""The Qt app and the command line of Table Companion."""

APP_NAME = "Table Companion"
