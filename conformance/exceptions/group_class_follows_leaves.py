# BaseExceptionGroup gives an ExceptionGroup when all leaves are Exceptions.
# level: language
# needs: builtin BaseExceptionGroup, builtin ExceptionGroup, builtin KeyError, builtin SystemExit, builtin type
# exercises: BaseExceptionGroup_new
# since: 3.11
print(type(BaseExceptionGroup("m", [KeyError()])) is ExceptionGroup)
print(type(BaseExceptionGroup("m", [KeyError(), SystemExit()])) is BaseExceptionGroup)
