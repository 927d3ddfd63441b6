# The group that a clause gets has the original's cause.
# level: language
# needs:
# exercises: exceptiongroup_subset
# since:
cause = OSError()
try:
    raise ExceptionGroup("g", [KeyError(), ValueError()]) from cause
except* KeyError as g:
    print(g.__cause__ is cause)
except* ValueError:
    pass
