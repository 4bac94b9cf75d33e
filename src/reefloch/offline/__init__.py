"""Hosts tables inside a browser, under Pyodide. The scripts in web/offline/ call it."""
