# An except* clause can name a tuple.
# level: language
# needs:
# exercises: CHECK_EG_MATCH
# since:
try:
    raise ExceptionGroup("g", [KeyError(1), ValueError(2)])
except* (ValueError, KeyError) as g:
    print(g.exceptions[0].args, g.exceptions[1].args, g.message)
