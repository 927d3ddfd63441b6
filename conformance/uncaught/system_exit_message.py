# SystemExit with text gives status 1 and no traceback.
# level: detail
# needs:
# exercises: _Py_HandleSystemExitAndKeyboardInterrupt
# since:
print("before")
raise SystemExit("goodbye")
