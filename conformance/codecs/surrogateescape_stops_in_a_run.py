# A run of escaped bytes fails at the first other character.
# level: detail
# needs: exceptions, builtin UnicodeEncodeError
# exercises: unicode_encode_ucs1
# since: 3.9
try:
    "\udc80\udc81\u20ac".encode("ascii", "surrogateescape")
except UnicodeEncodeError as e:
    print(e.start)
