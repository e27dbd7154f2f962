# Build with `python docs/build.py`, which generates most of the pages first.
site_name: Hand and Foot
site_description: The rules of the card game Hand and Foot, from four rulebooks side by side.
copyright: >-
  An independent reference. The rulings are ours, not the publishers'.
  The transcriptions are model-labelled.
strict: true
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

# A folder stands for the pages that are generated into it.
nav:
  - Home: index.md
  - Ask: ask.md
  - Questions: questions.md
  - At the table:
      - Referee and score pad: table/index.html # only with --checker
      - How to use it: at-the-table.md
  - Rulebooks: rulebooks/
  - Rules: rules/
  - Compare: compare/
  - Errata: errata/
  - House rules:
      - drafts.md
      - sheets.md
      - Check them in your browser: checker/index.html # only with --checker
      - findings.md
      - options.md
      - Example sheets: house/
  - For developers:
      - conformance.md
      - protocol.md
      - records.md
      - refusals.md
      - steps.md
      - commands.md
      - python.md
      - proofs.md
      - theorems.md
      - figures.md
      - contributing.md

theme:
  name: material
  custom_dir: theme
  font: false # web fonts would come from another host
  favicon: assets/favicon.svg
  icon:
    logo: material/cards-playing
  features:
    - content.code.copy
    - content.tabs.link
    - navigation.footer
    - navigation.indexes
    - navigation.prune
    - navigation.tabs
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to dark }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to light }

extra:
  generator: false
extra_css:
  - assets/site.css
  - assets/parts.css
  - assets/rules.css
  - assets/compare.css
  - assets/handouts.css
  - assets/ask/ask.css
  - assets/cards.css # generated

plugins:
  - search # only to gather the pages' text, for handfoot_site/search.py

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - tables
  - toc: { permalink: true, permalink_title: Link to this, toc_depth: 3 }
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.tabbed: { alternate_style: true }
