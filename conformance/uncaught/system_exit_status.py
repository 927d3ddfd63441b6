# SystemExit with an int is the exit status, after finally has run.
# level: detail
# needs:
# exercises: _Py_HandleSystemExitAndKeyboardInterrupt
# since:
try:
    raise SystemExit(3)
finally:
    print("finally")
