# A str subclass with its own equality and hash is a key by those.
# level: language
# needs: functions, classes, inheritance, sets, builtin hash, builtin str
# exercises: compare_unicode_generic
# since: 3.9
class Folded(str):
    def __hash__(self):
        return hash(self.lower())

    def __eq__(self, other):
        return self.lower() == other.lower()


print({"key": 1}[Folded("KEY")], Folded("KEY") in {"key"})
