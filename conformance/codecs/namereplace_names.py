# namereplace writes a name, or an escape if there is none.
# level: language
# needs:
# exercises: PyCodec_NameReplaceErrors
# since:
print("\u20ac\x80\uac00\ud800\u4e00".encode("ascii", "namereplace"))
