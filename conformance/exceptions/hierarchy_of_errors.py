# The specific errors have their documented bases.
# level: language
# needs:
# exercises: _PyExc_InitTypes
# since:
for c in (ZeroDivisionError, OverflowError, FloatingPointError, IndexError, KeyError, UnboundLocalError, ModuleNotFoundError, RecursionError,
          NotImplementedError, IndentationError, TabError, UnicodeError, UnicodeDecodeError, StopAsyncIteration, EOFError, MemoryError):
    print(c.__name__, c.__bases__[0].__name__)
