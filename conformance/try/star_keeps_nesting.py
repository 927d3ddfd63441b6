# The group that a clause gets keeps the nesting.
# level: language
# needs: exceptions, except-star, builtin ExceptionGroup, builtin KeyError, builtin ValueError, builtin len
# exercises: exceptiongroup_split_recursive
# since: 3.11
try:
    raise ExceptionGroup("outer", [ValueError(), ExceptionGroup("inner", [KeyError(), ValueError()])])
except* KeyError as g:
    print(g.message, g.exceptions[0].message, len(g.exceptions[0].exceptions))
except* ValueError:
    pass
