# with_traceback sets the traceback and returns the exception.
# level: language
# needs: exceptions, tracebacks, builtin KeyError, builtin ValueError
# exercises: BaseException_with_traceback_impl
# since: 3.9
try:
    raise KeyError
except KeyError as e:
    tb = e.__traceback__
new = ValueError()
print(new.with_traceback(tb) is new, new.__traceback__ is tb, new.with_traceback(None).__traceback__)
