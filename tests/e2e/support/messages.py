"""What a test expects of a cause, a finding or a note: its kind and its values, whatever the wording."""


class Message:
    """Equal to each message of this kind that has these values. It may have others.

    `sentence` is for a test of the wording, and for two wordings of one kind that no value tells apart.
    """

    def __init__(self, kind, sentence=None, **values):
        self.wanted = {"kind": kind, **values, **({} if sentence is None else {"sentence": sentence})}

    def __eq__(self, message):
        found = {**message.get("values", {}), "kind": message.get("kind"), "sentence": message["text"]}
        return all(name in found and value == found[name] for name, value in self.wanted.items())

    def __repr__(self):
        return f"Message({self.wanted})"


class Containing:
    """Equal to each text that holds all these parts and begins with `start`. It suits a tool's own words."""

    def __init__(self, *parts, start=""):
        self.parts, self.start = parts, start

    def __eq__(self, text):
        return text.startswith(self.start) and all(part in text for part in self.parts)

    def __repr__(self):
        return f"Containing({self.parts}, start={self.start!r})"


def judge_error(*parts):
    return Message("judge-error", error=Containing(*parts))


def compile_error(*parts):
    return Message("compile-error", error=Containing(*parts))


def causes(outcome):
    """Takes a result or one of its tests. Neither has the field if nothing failed."""
    return outcome.get("causes", [])
