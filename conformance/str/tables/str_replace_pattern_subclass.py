# `str.replace` accepts a str subclass, without calling its `__str__`, as its pattern.
# level: language
# needs: functions, classes, inheritance, builtin str
# exercises: unicode_replace_impl
# since: 3.9
class Text(str):
    def __str__(self):
        return "other"
print("abc".replace(Text("bc"), "-"))
