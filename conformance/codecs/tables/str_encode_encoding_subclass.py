# `str.encode` accepts a str subclass, without calling its `__str__`, as its encoding.
# level: language
# needs: functions, classes, inheritance, builtin str
# exercises: unicode_encode_impl
# since: 3.9
class Text(str):
    def __str__(self):
        return "other"
print("a".encode(Text("utf-16-be")))
