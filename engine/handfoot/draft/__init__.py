"""Reads house rules as people write them, and drafts a sheet: `draft(content, file)` gives a `Draft`.

    files/      bytes to lines
    layout      lines to paragraphs, lists and tables
    passages    those to sentences, each with its heading and lead-in; `tables` and `answers` help
    wording     a sentence to plain words, by `vocabulary.toml`
    clauses     plain words to clauses, each about one round, seating or score, and with its `topics`
    matching    clauses to `readings`, by each option's `entries` in `phrasings/`; `values` and `examples` help
      by_pattern  first by the words in order, or by their `prices`
      by_gist     then by the ideas in each of the clause's `points`, in any order
    gathering   readings to rules
    drafts      rules to a sheet, and the `interview` about what is left

`patterns` and `gists` are the languages of the vocabulary and the phrasings.
`misread` holds a sentence against a value beside it.
"""

from handfoot.draft.drafts import Draft, Sentence, draft
from handfoot.draft.files import MOST_BYTES, is_prose
from handfoot.draft.interview import OpenQuestion

__all__ = ["MOST_BYTES", "Draft", "OpenQuestion", "Sentence", "draft", "is_prose"]
