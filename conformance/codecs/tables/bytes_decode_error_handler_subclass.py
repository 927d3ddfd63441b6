# `bytes.decode` accepts a str subclass, without calling its `__str__`, as its error handler.
# level: language
# needs: functions, classes, inheritance, bytes, builtin str
# exercises: bytes_decode_impl
# since: 3.9
class Text(str):
    def __str__(self):
        return "other"
print(b"a\xff".decode("ascii", Text("ignore")))
