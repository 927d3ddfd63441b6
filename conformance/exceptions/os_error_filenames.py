# File names are taken out of an OSError's args, shown in its text and put back for pickling.
# level: detail
# needs: call-unpacking, builtin OSError
# exercises: OSError_str
# since: 3.9
for args in [(2,), (2, "m"), (2, "m", None), (2, "m", "a"), (2, "m", "a", 0, "b"), (1, 2, 3, 4, 5, 6)]:
    error = OSError(*args)
    print(error, error.args, error.errno, error.filename2, error.__reduce__()[1])
