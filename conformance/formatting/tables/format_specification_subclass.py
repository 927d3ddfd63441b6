# `format` accepts a str subclass, without calling its `__str__`, as its specification.
# level: language
# needs:
# exercises: PyObject_Format
# since:
class Text(str):
    def __str__(self):
        return "other"
print(format(10, Text("#x")))
