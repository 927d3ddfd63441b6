# SystemExit with an int is the exit status, after finally has run.
# level: detail
# needs: exceptions, builtin SystemExit
# exercises: _Py_HandleSystemExitAndKeyboardInterrupt
# since: 3.9
try:
    raise SystemExit(3)
finally:
    print("finally")
