# SystemExit with text gives status 1 and no traceback.
# level: detail
# needs: exceptions, builtin SystemExit
# exercises: _Py_HandleSystemExitAndKeyboardInterrupt
# since: 3.9
print("before")
raise SystemExit("goodbye")
