# with_traceback sets the traceback and returns the exception.
# level: language
# needs:
# exercises: BaseException_with_traceback_impl
# since:
try:
    raise KeyError
except KeyError as e:
    tb = e.__traceback__
new = ValueError()
print(new.with_traceback(tb) is new, new.__traceback__ is tb, new.with_traceback(None).__traceback__)
