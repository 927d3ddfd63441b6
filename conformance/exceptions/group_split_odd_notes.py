# Notes are copied to a list if they are a sequence, and dropped otherwise.
# level: detail
# needs: exception-chaining, builtin ExceptionGroup, builtin KeyError, builtin ValueError, builtin getattr
# exercises: exceptiongroup_subset
# since: 3.11
g = ExceptionGroup("m", [KeyError(), ValueError()])
for g.__notes__ in "ab", 1:
    print(getattr(g.subgroup(KeyError), "__notes__", "none"))
print(g.subgroup(KeyError).__suppress_context__)
