# str and print call __str__ of a str subclass.
# level: language
# needs:
# exercises: PyObject_Str
# since:
class S(str):
    def __str__(self):
        return "converted"
print(str(S("raw")), S("raw"), S("raw") + "")
