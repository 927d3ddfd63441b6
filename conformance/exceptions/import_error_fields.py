# ImportError takes name and path by keyword.
# level: language
# needs:
# exercises: ImportError_init
# since:
e = ImportError("m", name="n", path="p")
print(e.msg, e.name, e.path, e.args, ImportError().name)
try:
    ImportError(other=1)
except TypeError:
    print("TypeError")
