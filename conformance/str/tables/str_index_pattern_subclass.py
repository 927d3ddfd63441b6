# `str.index` accepts a str subclass, without calling its `__str__`, as its pattern.
# level: language
# needs:
# exercises: unicode_index_impl
# since:
class Text(str):
    def __str__(self):
        return "other"
print("abc".index(Text("bc")))
