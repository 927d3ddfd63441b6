# `bytes.decode` accepts a str subclass, without calling its `__str__`, as its error handler.
# level: language
# needs:
# exercises: bytes_decode_impl
# since:
class Text(str):
    def __str__(self):
        return "other"
print(b"a\xff".decode("ascii", Text("ignore")))
