# A new exception has no cause, context or traceback.
# level: language
# needs:
# exercises: BaseException_new
# since:
e = Exception()
print(e.__cause__, e.__context__, e.__traceback__, e.__suppress_context__)
