# The group that a clause gets keeps the nesting.
# level: language
# needs:
# exercises: exceptiongroup_split_recursive
# since:
try:
    raise ExceptionGroup("outer", [ValueError(), ExceptionGroup("inner", [KeyError(), ValueError()])])
except* KeyError as g:
    print(g.message, g.exceptions[0].message, len(g.exceptions[0].exceptions))
except* ValueError:
    pass
