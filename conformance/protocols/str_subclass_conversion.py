# str and print call __str__ of a str subclass.
# level: language
# needs: functions, classes, inheritance, builtin str
# exercises: PyObject_Str
# since: 3.9
class S(str):
    def __str__(self):
        return "converted"
print(str(S("raw")), S("raw"), S("raw") + "")
