# Four built-in classes derive from BaseException and not from Exception.
# level: language
# needs:
# exercises: _PyExc_InitTypes
# since:
for c in SystemExit, KeyboardInterrupt, GeneratorExit, BaseExceptionGroup:
    print(issubclass(c, BaseException), issubclass(c, Exception))
