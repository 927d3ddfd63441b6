# namereplace writes a name, or an escape if there is none.
# level: language
# needs:
# exercises: PyCodec_NameReplaceErrors
# since: 3.9
for c in "\u20ac\x80\uac00\ud800\u4e00":
    print(c.encode("ascii", "namereplace").decode())
