# Without a file name, an OSError gives pickle the very tuple of its arguments.
# level: detail
# needs: builtin OSError
# exercises: OSError_reduce
# since: 3.9
error = OSError(2, "missing")
print(error.__reduce__()[1] is error.args)
