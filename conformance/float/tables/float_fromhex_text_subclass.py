# `float.fromhex` accepts a str subclass, without calling its `__str__`, as its text.
# level: language
# needs:
# exercises: float_fromhex_impl
# since:
class Text(str):
    def __str__(self):
        return "other"
print(float.fromhex(Text("1.8p1")))
