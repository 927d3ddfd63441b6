# The status comes from the code attribute and not from args.
# level: detail
# needs:
# exercises: _Py_HandleSystemExitAndKeyboardInterrupt
# since:
e = SystemExit(1)
e.code = 7
raise e
