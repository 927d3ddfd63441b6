# A plain module has no submodules.
# level: language
# needs: functions, exceptions, builtin ModuleNotFoundError
# exercises: import_find_and_load
# since: 3.9
try:
    import _noisy.public
except ModuleNotFoundError as e:
    print(e.name)
