# A leaf goes only to the first clause that matches it.
# level: language
# needs:
# exercises: CHECK_EG_MATCH
# since:
try:
    raise ExceptionGroup("g", [KeyError()])
except* LookupError:
    print("first")
except* KeyError:
    print("second")
