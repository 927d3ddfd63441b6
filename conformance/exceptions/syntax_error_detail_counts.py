# The details are any iterable of four, six or seven items.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin TypeError, builtin range
# exercises: SyntaxError_init
# since: 3.14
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
