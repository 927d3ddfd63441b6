# Four built-in classes derive from BaseException and not from Exception.
# level: language
# needs: builtin BaseException, builtin BaseExceptionGroup, builtin Exception, builtin GeneratorExit, builtin KeyboardInterrupt, builtin SystemExit, builtin issubclass
# exercises: _PyExc_InitTypes
# since: 3.11
for c in SystemExit, KeyboardInterrupt, GeneratorExit, BaseExceptionGroup:
    print(issubclass(c, BaseException), issubclass(c, Exception))
