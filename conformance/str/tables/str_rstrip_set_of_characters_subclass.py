# `str.rstrip` accepts a str subclass, without calling its `__str__`, as its set of characters.
# level: language
# needs: functions, classes, inheritance, builtin str
# exercises: unicode_rstrip_impl
# since: 3.9
class Text(str):
    def __str__(self):
        return "other"
print("abcb".rstrip(Text("bc")))
