# The details are any iterable of four, six or seven items.
# level: detail
# needs:
# exercises: SyntaxError_init
# since:
print(SyntaxError("m", "abcd").text, SyntaxError("m", range(7))._metadata)
for n in 3, 5, 8:
    try:
        SyntaxError("m", range(n))
    except TypeError as e:
        print(e)
try:
    SyntaxError("m", 1)
except TypeError as e:
    print(e)
