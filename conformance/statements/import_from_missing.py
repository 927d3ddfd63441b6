# A missing name raises ImportError, which names the module.
# level: detail
# needs: exceptions, import sys, builtin ImportError
# exercises: _PyEval_ImportFrom
# since: 3.12
try:
    from sys import nothing
except ImportError as error:
    print(error, error.name, error.name_from)
