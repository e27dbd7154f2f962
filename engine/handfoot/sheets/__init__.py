"""Sheets: from a file's bytes (`text`), to statements (`reader`), to the values in force (`ruleset`)."""
