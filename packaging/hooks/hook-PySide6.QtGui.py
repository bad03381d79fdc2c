"""Stands in for PyInstaller's own hook, so that an unused plugin never brings its libraries."""

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

from bundle.contents import is_wanted_plugin

hiddenimports, plugins, datas = add_qt6_dependencies(__file__)
binaries = [(source, target) for source, target in plugins if is_wanted_plugin(source)]
