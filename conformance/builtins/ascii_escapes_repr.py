# ascii escapes the non-ASCII characters of any repr.
# level: language
# needs: functions, classes, builtin ascii
# exercises: PyObject_ASCII
# since: 3.9
class C:
    def __repr__(self):
        return "é€\U0001f600\\"
print(ascii(C()), ascii(["é"]))
