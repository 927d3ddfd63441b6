# An uncaught class is reported by its name.
# level: language
# needs:
# exercises: do_raise
# since:
print("before")
raise KeyError
