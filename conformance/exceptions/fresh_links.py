# A new exception has no cause, context or traceback.
# level: language
# needs: exception-chaining, tracebacks, builtin Exception
# exercises: BaseException_new
# since: 3.9
e = Exception()
print(e.__cause__, e.__context__, e.__traceback__, e.__suppress_context__)
