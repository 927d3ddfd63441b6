# A condition is asked about each group before its members.
# level: detail
# needs: lambda, exceptions, builtin ExceptionGroup, builtin KeyError, builtin TypeError, builtin int
# exercises: exceptiongroup_split_recursive
# since: 3.13
g = ExceptionGroup("outer", [KeyError(1), ExceptionGroup("inner", [KeyError(2)]), KeyError(3)])
print(g.subgroup(lambda e: print(e.args[0])), g.subgroup(lambda e: True) is g)
try:
    g.split(int)
except TypeError as e:
    print(e)
