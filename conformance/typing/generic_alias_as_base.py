# An alias as a base stands for its origin.
# level: language
# needs: classes, inheritance, builtin int, builtin list, builtin str
# exercises: ga_mro_entries
# since: 3.9
class L(list[int]):
    pass
print(L.__bases__ == (list,), L.__orig_bases__ == (list[int],), L[str].__origin__ is L)
