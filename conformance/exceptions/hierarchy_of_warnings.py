# Every warning category derives from Warning, which is an Exception.
# level: language
# needs:
# exercises: _PyExc_InitTypes
# since:
print(Warning.__bases__ == (Exception,))
for c in UserWarning, DeprecationWarning, PendingDeprecationWarning, SyntaxWarning, RuntimeWarning, FutureWarning, ImportWarning, UnicodeWarning, BytesWarning, ResourceWarning:
    print(c.__bases__ == (Warning,))
