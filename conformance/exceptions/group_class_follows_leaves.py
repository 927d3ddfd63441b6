# BaseExceptionGroup gives an ExceptionGroup when all leaves are Exceptions.
# level: language
# needs:
# exercises: BaseExceptionGroup_new
# since:
print(type(BaseExceptionGroup("m", [KeyError()])) is ExceptionGroup)
print(type(BaseExceptionGroup("m", [KeyError(), SystemExit()])) is BaseExceptionGroup)
