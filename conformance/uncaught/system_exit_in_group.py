# A SystemExit inside a group does not set the status.
# level: detail
# needs: exceptions, builtin BaseExceptionGroup, builtin SystemExit
# exercises: _PyErr_PrintEx
# since: 3.11
raise BaseExceptionGroup("g", [SystemExit(0)])
