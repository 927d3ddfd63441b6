# `int.from_bytes` accepts a str subclass, without calling its `__str__`, as its byte order.
# level: language
# needs: functions, classes, inheritance, bytes, builtin int, builtin str
# exercises: int_from_bytes_impl
# since: 3.9
class Text(str):
    def __str__(self):
        return "other"
print(int.from_bytes(b"ab", Text("little")))
