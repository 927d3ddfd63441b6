# join uses the __iter__ of a list subclass.
# level: detail
# needs:
# exercises: PyUnicode_Join
# since:
class L(list):
    def __iter__(self):
        return iter("xy")


print("-".join(L("ab")))
