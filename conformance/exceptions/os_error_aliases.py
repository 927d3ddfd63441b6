# IOError and EnvironmentError are OSError.
# level: language
# needs: builtin BrokenPipeError, builtin ConnectionError, builtin EnvironmentError, builtin IOError, builtin OSError, builtin TimeoutError, builtin issubclass
# exercises: _PyBuiltins_AddExceptions
# since: 3.9
print(IOError is OSError, EnvironmentError is OSError, issubclass(BrokenPipeError, ConnectionError), issubclass(TimeoutError, OSError))
