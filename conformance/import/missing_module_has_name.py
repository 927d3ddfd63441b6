# ModuleNotFoundError names the first part that is missing.
# level: language
# needs: exceptions, builtin ModuleNotFoundError
# exercises: import_find_and_load
# since: 3.9
try:
    import _tree.absent.deeper
except ModuleNotFoundError as e:
    print(e.name)
