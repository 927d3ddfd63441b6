# ImportError reduces with its name and path, and str prefers msg.
# level: detail
# needs: keyword-arguments, exceptions, builtin ImportError, builtin TypeError
# exercises: ImportError_reduce
# since: 3.13
e = ImportError("m", name="n", name_from="f")
print(e.__reduce__(), ImportError("m").__reduce__(), ImportError(1, 2).msg)
e.msg = "changed"
print(e)
e.msg = 5
print(e)
try:
    ImportError(nam=1)
except TypeError as e:
    print(e)
