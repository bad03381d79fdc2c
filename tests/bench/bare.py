"""The baseline: a bare PySide6 window that shows a word, or the picture that is named."""

import sys

from PySide6.QtGui import QFont, QPixmap
from PySide6.QtWidgets import QApplication, QLabel

if __name__ == "__main__":
    app = QApplication(sys.argv[:1])
    window = QLabel("Hello")
    window.setFont(QFont(window.font().family(), 96))  # tall enough to be seen from outside
    if sys.argv[1:]:
        window.setPixmap(QPixmap(sys.argv[1]))
        window.setMinimumSize(1, 1)
    window.showMaximized()
    app.exec()
