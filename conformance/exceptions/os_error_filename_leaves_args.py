# A file name is kept out of args.
# level: language
# needs: builtin OSError
# exercises: oserror_init
# since: 3.9
e = OSError(9999, "text", "a", None, "b")
print(e.args, e.filename, e.filename2)
