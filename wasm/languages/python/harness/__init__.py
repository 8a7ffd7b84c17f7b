"""Runs and traces Python solutions, in Pyodide and in the user's own Python, 3.9 or later."""
