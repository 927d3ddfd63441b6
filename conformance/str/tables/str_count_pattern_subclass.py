# `str.count` accepts a str subclass, without calling its `__str__`, as its pattern.
# level: language
# needs:
# exercises: unicode_count_impl
# since:
class Text(str):
    def __str__(self):
        return "other"
print("abab".count(Text("ab")))
