# `str.maketrans` accepts a str subclass, without calling its `__str__`, as its targets.
# level: language
# needs: functions, classes, inheritance, builtin str
# exercises: unicode_maketrans_impl
# since: 3.9
class Text(str):
    def __str__(self):
        return "other"
print(str.maketrans("ab", Text("xy")))
