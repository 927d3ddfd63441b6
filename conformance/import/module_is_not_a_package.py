# A plain module has no submodules.
# level: language
# needs:
# exercises: import_find_and_load
# since:
try:
    import _noisy.public
except ModuleNotFoundError as e:
    print(e.name)
