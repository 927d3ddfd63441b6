# Calling __init__ again clears the name and path.
# level: detail
# needs:
# exercises: ImportError_init
# since:
e = ImportError("m", name="n", path="p")
e.__init__()
print(e.msg, e.name, e.path, e.args)
