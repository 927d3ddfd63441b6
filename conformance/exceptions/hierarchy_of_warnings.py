# Every warning category derives from Warning, which is an Exception.
# level: language
# needs: builtin BytesWarning, builtin DeprecationWarning, builtin Exception, builtin FutureWarning, builtin ImportWarning, builtin PendingDeprecationWarning, builtin ResourceWarning, builtin RuntimeWarning, builtin SyntaxWarning, builtin UnicodeWarning, builtin UserWarning, builtin Warning
# exercises: _PyExc_InitTypes
# since: 3.9
print(Warning.__bases__ == (Exception,))
for c in UserWarning, DeprecationWarning, PendingDeprecationWarning, SyntaxWarning, RuntimeWarning, FutureWarning, ImportWarning, UnicodeWarning, BytesWarning, ResourceWarning:
    print(c.__bases__ == (Warning,))
