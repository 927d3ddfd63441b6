# Splitting keeps a group's shape, cause and notes, and gives back a whole match itself.
# level: detail
# needs: lambda, exceptions, exception-chaining, builtin Exception, builtin ExceptionGroup, builtin KeyError, builtin OSError, builtin TypeError, builtin ValueError, builtin int, builtin repr
# exercises: exceptiongroup_split_recursive
# since: 3.13
group = ExceptionGroup("a", [KeyError(1), ExceptionGroup("b", [KeyError(2), OSError(3)])])
group.__cause__ = ValueError()
group.add_note("n")
keys, rest = group.split(KeyError)
print(repr(keys), repr(rest), keys.__cause__ is group.__cause__)
print(keys.__notes__, keys.__notes__ is group.__notes__)
print(group.subgroup(Exception) is group, group.subgroup(TypeError))
group.subgroup(lambda error: print(error))
try:
    group.split(int)
except TypeError as refusal:
    print(refusal)
