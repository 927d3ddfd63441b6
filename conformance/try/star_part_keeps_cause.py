# The group that a clause gets has the original's cause.
# level: language
# needs: exceptions, exception-chaining, except-star, builtin ExceptionGroup, builtin KeyError, builtin OSError, builtin ValueError
# exercises: exceptiongroup_subset
# since: 3.11
cause = OSError()
try:
    raise ExceptionGroup("g", [KeyError(), ValueError()]) from cause
except* KeyError as g:
    print(g.__cause__ is cause)
except* ValueError:
    pass
