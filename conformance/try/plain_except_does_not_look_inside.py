# A plain except matches the group and not its leaves.
# level: language
# needs: exceptions, builtin Exception, builtin ExceptionGroup, builtin KeyError
# exercises: CHECK_EXC_MATCH
# since: 3.9
try:
    raise ExceptionGroup("g", [KeyError()])
except KeyError:
    print("leaf")
except Exception:
    print("group")
