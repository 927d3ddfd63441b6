# `str.ljust` accepts a str subclass, without calling its `__str__`, as its fill.
# level: language
# needs:
# exercises: convert_uc
# since:
class Text(str):
    def __str__(self):
        return "other"
print("a".ljust(3, Text("*")))
