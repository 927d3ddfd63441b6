# `str.removeprefix` accepts a str subclass, without calling its `__str__`, as its prefix.
# level: language
# needs:
# exercises: unicode_removeprefix_impl
# since:
class Text(str):
    def __str__(self):
        return "other"
print("abc".removeprefix(Text("ab")))
