# ascii escapes the non-ASCII characters of any repr.
# level: language
# needs:
# exercises: PyObject_ASCII
# since:
class C:
    def __repr__(self):
        return "é€\U0001f600\\"
print(ascii(C()), ascii(["é"]))
