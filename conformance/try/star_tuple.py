# An except* clause can name a tuple.
# level: language
# needs: exceptions, except-star, builtin ExceptionGroup, builtin KeyError, builtin ValueError
# exercises: CHECK_EG_MATCH
# since: 3.11
try:
    raise ExceptionGroup("g", [KeyError(1), ValueError(2)])
except* (ValueError, KeyError) as g:
    print(g.exceptions[0].args, g.exceptions[1].args, g.message)
