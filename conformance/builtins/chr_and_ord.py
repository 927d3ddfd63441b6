# chr and ord refuse what is out of range or not one unit long.
# level: detail
# needs: exceptions, floats, big-ints, bytes, builtin TypeError, builtin ValueError, builtin ascii, builtin bytearray, builtin chr, builtin ord
# exercises: builtin_chr, builtin_ord
# since: 3.13
print(ord("\U0010ffff"), ord(b"\xff"), ord(bytearray(b"a")), ascii(chr(0xD800)))
for function, argument in [(chr, -1), (chr, 2**80), (chr, 1.0), (ord, ""), (ord, b"ab"), (ord, 1)]:
    try:
        function(argument)
    except (TypeError, ValueError) as refusal:
        print(refusal)
