"""The editor's tools. Each is a class that turns one gesture into one edit."""
