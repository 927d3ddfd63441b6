# surrogatepass encodes a surrogate as any other code point.
# level: language
# needs: builtin ascii
# exercises: PyCodec_SurrogatePassErrors
# since: 3.9
for name in "utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be":
    data = "\udabc".encode(name, "surrogatepass")
    print(data, ascii(data.decode(name, "surrogatepass")))
