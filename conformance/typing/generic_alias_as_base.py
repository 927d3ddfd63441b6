# An alias as a base stands for its origin.
# level: language
# needs:
# exercises: ga_mro_entries
# since:
class L(list[int]):
    pass
print(L.__bases__ == (list,), L.__orig_bases__ == (list[int],), L[str].__origin__ is L)
