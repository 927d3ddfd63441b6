# IOError and EnvironmentError are OSError.
# level: language
# needs:
# exercises: _PyBuiltins_AddExceptions
# since:
print(IOError is OSError, EnvironmentError is OSError, issubclass(BrokenPipeError, ConnectionError), issubclass(TimeoutError, OSError))
