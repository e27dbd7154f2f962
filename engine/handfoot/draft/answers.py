"""A question and its answer, as the statements that they make together."""

import re

_YES_OR_NO = re.compile(
    r"(?i)(?:(?:so|and|but),? )?(can|may|do|does|is|are|must)(?:n['’]t)? "
    r"((?:(?:my|your|our|the|an?|both|each) )?(?:(?:red|black|wild|clean|dirty|discard|top) )?\S+(?: cards?\b)?) ?(.*)"
)
_BARE_COUNT = re.compile(r"(?i)^\D{0,20}?\b(\d|two|three|four|five|six|seven|eight)(?=[.,;]| (in|per|for|if|but)\b)")
_COUNT = re.compile(r"(?i)\b(\d+|one|two|three|four|five|six|seven|eight)\b")
_OTHER_COUNT = re.compile(rf"(?i)(?:no(?:pe)?\W+)?{_COUNT.pattern[4:]}\W*")
_SUPPOSES = re.compile(r"(?i)(holding|got|have|want|ran|run|stuck|caught|drew|melded|out of)\b(?! (you|we|I)\b)")
_IS_THERE = re.compile(r"(?i)(?:is|are)(?:n['’]t)? there (?:an? |any )?(.*)")
_REPLY = re.compile(
    r"(?i)(?:(?:sorry|afraid),? )?(?:(no|nope|nah|never|none|not (?:here|at all|at our \w+|with us)"
    r"|(?:we|you|there|it|they) (?:do|ca|is|are|does)n['’]?t(?: (?:allow|do) (?:that|it|those))?)"
    r"|yes|yep|yup|yeah|sure|of course|absolutely|certainly|always|you bet|(?:you|they|it) (?:can|may|do|does))"
    r"(?=[.,!:;]| [-–—]|$)\W*"
)
_QUALIFIED = re.compile(r"(?i)(but|only|if|unless|except|provided|as long|once|not until)\b|\d+0\b")


def as_statements(asked: str, said: str) -> list[str]:
    if (
        (guess := _COUNT.search(asked))
        and (count := _OTHER_COUNT.fullmatch(said))
        and not asked.lower().startswith("how")
    ):
        return [re.split("[,;]", asked[: guess.start()] + count[1] + asked[guess.end() :])[0]]  # "I draw two?" "Three."
    if (thing := _IS_THERE.match(asked)) and (reply := _REPLY.match(said)):
        return [f"There is {'no' if reply[1] else 'a'} {thing[1]}{', ' * (not reply[1]) or '; '}{said[reply.end() :]}"]
    if yes_or_no := _YES_OR_NO.fullmatch(asked):
        said = re.sub(r"(?i)^(?=only (if|when|with|after)\b)", "Yes, ", said)
        if not (reply := _REPLY.match(said)):
            return [said]
        verb, subject, rest = yes_or_no.groups()
        statement, more = f"{subject} {verb} {'not ' * bool(reply[1])}{rest}", said[reply.end() :]
        return [f"{statement}, {more}"] if _QUALIFIED.match(more) else [statement, more]
    if case := re.match(r"(?i)what (?:happens )?((?:if|when) .*)", asked):
        return [f"{case[1]}, {said}"]
    if reply := _REPLY.match(said):
        return [f"{asked} : {'no' if reply[1] else 'yes'}", said[reply.end() :]]
    if _SUPPOSES.match(asked):  # "Got a pair? Take the pile."
        return [f"If you {asked}, {said}"]
    if len(said) < 40:
        return [said if re.search(r"\d(?!['’]?s)", asked) else f"{asked} : {said}"]
    counted = re.match(r"(?i)how many (decks|wilds?|rounds|players)\b", asked)
    if counted and counted[1].lower() not in said.lower():
        return [_BARE_COUNT.sub(rf"\g<0> {counted[1]}", said, count=1)]
    return [said]
