# A BlockingIOError takes a number in place of a file name as the count that was written.
# level: language
# needs: del, builtin BlockingIOError, builtin hasattr
# exercises: oserror_init
# since: 3.9
error = BlockingIOError(11, "m", 5)
print(error.characters_written, error.filename, error.args)
del error.characters_written
print(hasattr(error, "characters_written"), BlockingIOError(11, "m", "a").filename)
