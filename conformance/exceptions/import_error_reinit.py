# Calling __init__ again clears the name and path.
# level: detail
# needs: keyword-arguments, builtin ImportError
# exercises: ImportError_init
# since: 3.9
e = ImportError("m", name="n", path="p")
e.__init__()
print(e.msg, e.name, e.path, e.args)
