"""Touches what most programs use, and leaves nothing behind."""

KINDS = [bool, int, float, complex, str, bytes, bytearray, tuple, list, dict, set, frozenset, range]


class Sample:
    """Looks at the attributes of types."""

    def __init__(self, *kinds: type) -> None:
        self.names = {kind.__name__: vars(kind) for kind in kinds}

    def describe(self, separator: str = ", ") -> str:
        return separator.join(f"{name!r:>9} {len(self.names[name]) / 2}" for name in self.names)


for source in Sample(*KINDS).describe().split(", ")[:1]:
    try:
        compile(source, "<warm-up>", "exec")
    except SyntaxError as error:
        Sample(type(error), Exception, ValueError, TypeError, KeyError, IndexError, AttributeError)
