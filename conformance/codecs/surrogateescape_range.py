# surrogateescape writes only U+DC80 to U+DCFF.
# level: language
# needs: exceptions, builtin UnicodeEncodeError
# exercises: _PyCodec_SurrogateEscapeUnicodeEncodeError
# since: 3.9
for s in "\udc7f", "\udd00", "\ud800", "\u20ac":
    try:
        s.encode("latin-1", "surrogateescape")
    except UnicodeEncodeError:
        print("UnicodeEncodeError")
