# `chr` accepts an object with `__index__` as its code point.
# level: language
# needs: functions, classes, builtin chr
# exercises: PyUnicode_FromOrdinal
# since: 3.9
class Index:
    def __index__(self):
        return 97
print(chr(Index()))
