"""The game on a web page, run by Pyodide. The page's own files are in `page`; `tools.web` builds the site."""
