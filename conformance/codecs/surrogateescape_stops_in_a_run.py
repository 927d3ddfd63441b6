# A run of escaped bytes fails at the first other character.
# level: detail
# needs:
# exercises: unicode_encode_ucs1
# since:
try:
    "\udc80\udc81\u20ac".encode("ascii", "surrogateescape")
except UnicodeEncodeError as e:
    print(e.start)
