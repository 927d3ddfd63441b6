# `format` accepts a str subclass, without calling its `__str__`, as its specification.
# level: language
# needs: functions, classes, inheritance, builtin format, builtin str
# exercises: PyObject_Format
# since: 3.9
class Text(str):
    def __str__(self):
        return "other"
print(format(10, Text("#x")))
