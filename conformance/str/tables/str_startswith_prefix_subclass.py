# `str.startswith` accepts a str subclass, without calling its `__str__`, as its prefix.
# level: language
# needs:
# exercises: unicode_startswith_impl
# since:
class Text(str):
    def __str__(self):
        return "other"
print("abc".startswith(Text("ab")))
