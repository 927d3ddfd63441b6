# %a and %r both insert an ASCII repr.
# level: language
# needs:
# exercises: _PyBytes_FormatEx
# since:
print(b"%a %r %.3a" % ("\xe9", "\u20ac", [1, 2]))
