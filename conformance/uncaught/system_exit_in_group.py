# A SystemExit inside a group does not set the status.
# level: detail
# needs:
# exercises: _PyErr_PrintEx
# since:
raise BaseExceptionGroup("g", [SystemExit(0)])
