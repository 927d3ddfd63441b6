# A subclass's comparison wins on the right of a plain string.
# level: language
# needs: functions, classes, inheritance, builtin str
# exercises: PyUnicode_RichCompare
# since: 3.9
class S(str):
    def __gt__(self, other):
        return "gt"


print("a" < S("b"), "a" > S("b"))
