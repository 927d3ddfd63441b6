# `chr` accepts an object with `__index__` as its code point.
# level: language
# needs:
# exercises: PyUnicode_FromOrdinal
# since:
class Index:
    def __index__(self):
        return 97
print(chr(Index()))
