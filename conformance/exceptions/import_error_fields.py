# ImportError takes name and path by keyword.
# level: language
# needs: keyword-arguments, exceptions, builtin ImportError, builtin TypeError
# exercises: ImportError_init
# since: 3.9
e = ImportError("m", name="n", path="p")
print(e.msg, e.name, e.path, e.args, ImportError().name)
try:
    ImportError(other=1)
except TypeError:
    print("TypeError")
