# The specific errors have their documented bases.
# level: language
# needs: builtin EOFError, builtin FloatingPointError, builtin IndentationError, builtin IndexError, builtin KeyError, builtin MemoryError, builtin ModuleNotFoundError, builtin NotImplementedError, builtin OverflowError, builtin RecursionError, builtin StopAsyncIteration, builtin TabError, builtin UnboundLocalError, builtin UnicodeDecodeError, builtin UnicodeError, builtin ZeroDivisionError
# exercises: _PyExc_InitTypes
# since: 3.9
for c in (ZeroDivisionError, OverflowError, FloatingPointError, IndexError, KeyError, UnboundLocalError, ModuleNotFoundError, RecursionError,
          NotImplementedError, IndentationError, TabError, UnicodeError, UnicodeDecodeError, StopAsyncIteration, EOFError, MemoryError):
    print(c.__name__, c.__bases__[0].__name__)
