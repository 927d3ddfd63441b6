# `str.split` accepts a str subclass, without calling its `__str__`, as its separator.
# level: language
# needs: functions, classes, inheritance, builtin str
# exercises: unicode_split_impl
# since: 3.9
class Text(str):
    def __str__(self):
        return "other"
print("a-b c".split(Text("-")))
