# A condition that holds for a nested group takes all of it.
# level: language
# needs: functions, builtin ExceptionGroup, builtin KeyError, builtin ValueError, builtin len
# exercises: exceptiongroup_split_recursive
# since: 3.11
inner = ExceptionGroup("n", [KeyError(), ValueError()])
def is_inner(e):
    return e is inner
match, rest = ExceptionGroup("m", [inner, KeyError()]).split(is_inner)
print(match.exceptions == (inner,), len(rest.exceptions))
