"""Opens a file that a person has chosen."""

from base64 import b64decode

from handfoot import BadInput
from handfoot.sheets import text as sheet_text


def decode(content: str, file: str) -> str:
    """`content` is in base 64."""
    text = sheet_text.decode(b64decode(content), file)
    if not text.strip():
        raise BadInput("It is empty.")
    return text
