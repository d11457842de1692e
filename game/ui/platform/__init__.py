"""The window, audio and the clipboard, on either pygame."""
