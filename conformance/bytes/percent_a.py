# %a and %r both insert an ASCII repr.
# level: language
# needs: bytes
# exercises: _PyBytes_FormatEx
# since: 3.9
print(b"%a %r %.3a" % ("\xe9", "\u20ac", [1, 2]))
