# An exit status is taken modulo 256.
# level: detail
# needs: exceptions, builtin SystemExit
# exercises: _Py_HandleSystemExitAndKeyboardInterrupt
# since: 3.9
raise SystemExit(-2)
