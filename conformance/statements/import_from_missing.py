# A missing name raises ImportError, which names the module.
# level: detail
# needs:
# exercises: _PyEval_ImportFrom
# since:
try:
    from sys import nothing
except ImportError as error:
    print(error, error.name, error.name_from)
