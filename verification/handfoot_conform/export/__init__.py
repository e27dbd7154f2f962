"""The cases as files: `folder` writes them, and `gherkin_cases` turns them into Gherkin."""
