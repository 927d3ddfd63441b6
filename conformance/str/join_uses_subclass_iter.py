# join uses the __iter__ of a list subclass.
# level: detail
# needs: functions, classes, inheritance, builtin iter, builtin list
# exercises: PyUnicode_Join
# since: 3.9
class L(list):
    def __iter__(self):
        return iter("xy")


print("-".join(L("ab")))
