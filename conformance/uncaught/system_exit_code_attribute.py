# The status comes from the code attribute and not from args.
# level: detail
# needs: exceptions, builtin SystemExit
# exercises: _Py_HandleSystemExitAndKeyboardInterrupt
# since: 3.9
e = SystemExit(1)
e.code = 7
raise e
