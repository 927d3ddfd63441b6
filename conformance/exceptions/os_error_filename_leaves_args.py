# A file name is kept out of args.
# level: language
# needs:
# exercises: oserror_init
# since:
e = OSError(9999, "text", "a", None, "b")
print(e.args, e.filename, e.filename2)
