# An exit status is taken modulo 256.
# level: detail
# needs:
# exercises: _Py_HandleSystemExitAndKeyboardInterrupt
# since:
raise SystemExit(-2)
