# A passed pair is read back as one character from UTF-16, and as two from UTF-8.
# level: language
# needs: builtin len
# exercises: PyCodec_SurrogatePassErrors
# since: 3.9
for name in "utf-16", "utf-8", "utf-32":
    print(len("\ud83d\ude00".encode(name, "surrogatepass").decode(name, "surrogatepass")))
