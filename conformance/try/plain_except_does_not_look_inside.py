# A plain except matches the group and not its leaves.
# level: language
# needs:
# exercises: CHECK_EXC_MATCH
# since:
try:
    raise ExceptionGroup("g", [KeyError()])
except KeyError:
    print("leaf")
except Exception:
    print("group")
