# `str.rfind` accepts a str subclass, without calling its `__str__`, as its pattern.
# level: language
# needs:
# exercises: unicode_rfind_impl
# since:
class Text(str):
    def __str__(self):
        return "other"
print("abab".rfind(Text("ab")))
