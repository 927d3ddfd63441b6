# A subclass's comparison wins on the right of a plain string.
# level: language
# needs:
# exercises: PyUnicode_RichCompare
# since:
class S(str):
    def __gt__(self, other):
        return "gt"


print("a" < S("b"), "a" > S("b"))
