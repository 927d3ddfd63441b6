# An uncaught class is reported by its name.
# level: language
# needs: exceptions, builtin KeyError
# exercises: do_raise
# since: 3.9
print("before")
raise KeyError
