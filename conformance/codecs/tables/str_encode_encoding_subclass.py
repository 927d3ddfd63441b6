# `str.encode` accepts a str subclass, without calling its `__str__`, as its encoding.
# level: language
# needs:
# exercises: unicode_encode_impl
# since:
class Text(str):
    def __str__(self):
        return "other"
print("a".encode(Text("utf-16-be")))
