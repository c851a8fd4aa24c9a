"""The terms that the lessons define."""

from tui_tutor.course.catalogue import read_catalogue
from tui_tutor.course.session import Session


def glossary(session: Session | None) -> list[tuple[str, list[tuple[str, str]]]]:
    """Terms and their meanings under headings, with those of the lesson in hand first."""
    own = session.stops[session.at].lesson.file.glossary if session else {}
    course = {term: text for entry in read_catalogue()[0] for term, text in entry.glossary.items() if term not in own}
    sections = {"In this lesson": own, "In the rest of the course" if own else "In the course": course}
    return [
        (heading, sorted(terms.items(), key=lambda entry: entry[0].casefold()))
        for heading, terms in sections.items()
        if terms
    ]
