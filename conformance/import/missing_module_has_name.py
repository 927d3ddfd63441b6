# ModuleNotFoundError names the first part that is missing.
# level: language
# needs:
# exercises: import_find_and_load
# since:
try:
    import _tree.absent.deeper
except ModuleNotFoundError as e:
    print(e.name)
